import { expect, test } from '../support/app';

test('conditions tick, are edited, show at home and on a sheet, and end', async ({ app }) => {
  await app.open('/muster');
  await app.tap(app.page.getByRole('button', { name: /^Muster/ }));
  await app.tap('Party');
  await app.tap('More');
  await app.tap(/^Hazards ?Lights/);
  await app.tap('Torch');
  await app.tap('Day');
  await expect(app.status).toContainText('Torch goes out. No light is left.');
  await app.undo();
  await app.tap('Put out');

  const [{ id, name, hp }] = await app.stored('character');
  await app.tap(app.top.locator('.hazards-who button').nth(1));
  await app.tap('Poison');
  await app.tap('Hour');
  const [{ damage }] = await app.stored('condition');
  await app.tap('Treated');
  await app.tap(/^Take \d HP/);
  expect((await app.stored('character'))[0].hp).toBe(Math.max(0, hp - damage));
  expect(await app.stored('condition')).toEqual([]);
  await app.undo();
  await app.tap('Clear');

  await app.tap('Other');
  await app.type('Name', 'Sunburnt');
  await app.tap('Days left: more');
  await app.close();
  await app.close();
  await app.open('/');
  await expect(app.control(`Hazards: ${name}: Sunburnt`)).toBeVisible();
  await app.open(`/party/${id}`);
  await app.tap('Hazards: Sunburnt');
  await app.page.setViewportSize({ width: 320, height: 640 });
  for (const part of ['.body', '.dock']) {
    expect(await app.top.locator(part).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
  await app.tap('Day');
  await expect(app.status).toContainText('Sunburnt has ended');
});
