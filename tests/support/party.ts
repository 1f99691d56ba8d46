import { type App, expect } from './app';

/** Types a character in on the party screen. `fields` are the form's boxes by label. */
export async function addCharacter(
  app: App,
  name: string,
  fields: Record<string, string> = {},
  isDependant = false,
) {
  await app.tap('More');
  await app.tap('Add someone');
  if (isDependant) await app.tap('Mount or other mouth');
  for (const [label, text] of Object.entries({ Name: name, ...fields })) await app.type(label, text);
  await app.tap('Add');
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
}

/** Draws one line across the open portrait. */
export async function drawOnPortrait(app: App) {
  const { x, y } = await app.page.getByRole('img', { name: 'Paper to draw on' }).boundingBox();
  await app.page.mouse.move(x + 80, y + 180);
  await app.page.mouse.down();
  await app.page.mouse.move(x + 160, y + 250, { steps: 3 });
  await app.page.mouse.move(x + 250, y + 170, { steps: 3 });
  await app.page.mouse.up();
}
