import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('a villager ends a session, graduates, gains a level and takes a Last Breath', async ({ app }) => {
  const olo = async () => (await app.stored('character'))[0];
  await app.open('/party');
  await addCharacter(app, 'Olo', { Constitution: '11' });

  app.taps = 0;
  for (const name of ['More', /^End of Session/, 'Yes to all', /^Olo’s bond/]) await app.tap(name);
  await app.type('New bond for Olo', 'I owe Hilda');
  await app.tap(/^End the session/);
  await expect(app.top.getByRole('heading', { name: 'Keep it safe' })).toBeVisible();
  await expect(app.control('Olo can graduate')).toBeVisible();
  const download = app.page.waitForEvent('download');
  await app.tap('Back up now');
  await download;
  expect(app.taps).toBeLessThanOrEqual(6);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
  expect(await olo()).toMatchObject({ xp: 5, bond: 'I owe Hilda' });

  app.taps = 0;
  for (const name of ['Olo can graduate', /^Fighter/, /^Good/, /^CON/, /^Graduate/]) await app.tap(name);
  expect(app.taps).toBeLessThanOrEqual(6);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);
  expect(await olo()).toMatchObject({ level: 1, xp: 0, maxHp: 22, damage: 10 });
  await app.undo();
  await expect(app.control('Olo can graduate')).toBeVisible();
  expect(await app.stored('career')).toEqual([]);
  await app.redo();
  await expect(app.page.getByRole('article', { name: 'Olo' })).toContainText('Fighter 1');

  await app.open(`/party/${(await olo()).id}`);
  await app.tap('Roll Bend Bars, Lift Gates');
  await expect(app.page.locator('dialog[open]')).toContainText('lifeless obstacle');
  await app.close();
  await app.tap('Level Up');
  await app.tap(/^CON/);
  await app.tap(/^Merciless/);
  await app.tap(/^Level Up.*waives/);
  await expect(app.control('Remove Merciless')).toBeVisible();
  expect(await olo()).toMatchObject({ level: 2, maxHp: 23 });

  await app.type('HP', '0');
  await app.tap('Last Breath');
  await expect(app.page.locator('dialog[open]')).toContainText('Last Breath');
  await app.close();
  await app.tap('Lives, at 1 HP');
  await expect(app.status).toContainText('with 1 HP');
  await app.undo();
  await app.tap('Dies');
  await expect.poll(async () => (await olo()).death).toBeDefined();
});

test('a class of one’s own needs a name, and outlasts a restart half made', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo', { Constitution: '11' });
  await app.open(`/party/${(await app.stored('character'))[0].id}`);
  for (const name of ['Graduate', /^Your own/, 'd8', 'Chaotic', /^DEX/, /^Graduate/]) await app.tap(name);
  await expect(app.notice).toContainText('Give the class a name');
  await app.type('Class name', 'Swine Lord');
  await app.reload();
  await app.tap(/^Graduate.*waives/);
  await expect(app.status).toContainText('Chaotic Swine Lord 1');
  expect((await app.stored('character'))[0]).toMatchObject({ maxHp: 19, damage: 8 });
});
