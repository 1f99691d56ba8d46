import { type App, expect } from './app';

/** Types a foe into the fight that is open. `fields` are the form's boxes by label. */
export async function addFoe(app: App, name: string, fields: Record<string, string> = {}) {
  await app.tap('Type in a foe');
  for (const [label, text] of Object.entries({ Name: name, ...fields })) await app.type(label, text);
  await app.tap('Add to the fight');
  await expect(app.control(`About ${name}`)).toBeVisible();
}
