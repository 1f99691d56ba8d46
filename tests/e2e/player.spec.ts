import { readFileSync } from 'node:fs';
import { type App, expect, test } from '../support/app';

async function copyParcel(app: App) {
  await app.tap('Copy as text');
  return app.box('The parcel as text').inputValue();
}

async function pasteParcel(app: App, text: string) {
  await app.open('/share');
  await app.tap('Receive');
  await app.box('Or paste its text').fill(text);
}

test('a player musters their own, rolls a move, and finds none of the GM’s tools', async ({ app }) => {
  await app.open();
  await app.tap(/^I am a player/);
  await expect(app.page.locator('.tabs a')).toHaveText(['Characters', 'Moves', 'Muster', 'Share']);
  await app.tap('Muster my own');
  await app.tap(app.page.locator('.dock .main'));
  await expect(app.notice).toContainText('Type your name');
  await app.type('Your name', 'Ann');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap('To the party');
  await expect(app.page.locator('.party-who')).toHaveCount(3);
  expect((await app.stored('character')).map(({ player }) => player)).toEqual(['Ann', 'Ann', 'Ann']);
  await app.tap(app.control(/^Roll STR /).first());
  await expect(app.page.getByRole('region', { name: 'Result' })).toBeVisible();
  await app.tap(app.page.locator('.party-who').first());
  await app.tap('Back');
  await expect(app.page.locator('h1')).toHaveText('Your characters');

  await app.tap('Moves');
  await expect(app.page.getByRole('group', { name: 'Show' }).locator('button')).toHaveText([
    'Moves',
    'Glossary',
  ]);
  await app.tap('Search');
  await app.box('Search for').fill('defy danger');
  await expect(app.control(/^Defy Danger/).first()).toBeVisible();
  await app.box('Search for').fill('dungeon builder');
  await expect(app.top.getByText('Nothing found')).toBeVisible();
  await app.close();
  await app.open('/party/graveyard');
  await app.reload();
  await expect(app.page.getByText('This is a player’s device')).toBeVisible();
  await app.tap('More');
  await expect(app.top.locator('.row b')).toHaveText(['Journal', 'Help', 'Settings']);
  await app.tap(/^Settings/);
  await app.tap(/^A player’s device/);
  await app.tap('Dungeon');
  await expect(app.control('Plumb the Depths')).toBeVisible();
});

test('a player’s campaign opens as a player’s when the browser has lost the role', async ({ app }) => {
  await app.open();
  await app.tap(/^I am a player/);
  await app.tap('Muster my own');
  await app.type('Your name', 'Ann');
  await app.page.evaluate(() => localStorage.removeItem('rushlight:role'));
  await app.reload();
  await expect(app.page.locator('.tabs a')).toHaveText(['Characters', 'Moves', 'Muster', 'Share']);
});

test('a player sees the food and the rooms entered', async ({ app, launch }) => {
  test.slow();
  await app.open('/muster');
  await app.tap(app.page.locator('.dock .main'));
  await app.open('/deal');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap(app.page.locator('.tarot-room').first());
  await app.tap('Enter');
  await app.open('/share');
  await app.tap(/^Player 1/);
  const tablet = await launch('player');
  await tablet.tap(/^I am a player/);
  await pasteParcel(tablet, await copyParcel(app));
  await tablet.tap(/^Accept/);
  await expect(tablet.status).toContainText('Accepted');
  await tablet.savedStatus();
  await tablet.open();
  await expect(tablet.page.locator('.party-who')).toHaveCount(3);
  await expect(tablet.page.getByText(/^Food: /)).toBeVisible();
  await tablet.tap(/The way so far/);
  await expect(tablet.page.locator('.tarot-seen-rooms li')).toHaveCount(1);
  await tablet.tap('Leave');
  await expect(tablet.page.locator('h1')).toHaveText('Your characters');
});

test('dungeons of both kinds and a campaign move to another device', { tag: '@slow' }, async ({
  app,
  launch,
}) => {
  test.slow();
  const phone = await launch('phone');
  const move = async (kind: string) => {
    await app.tap('More');
    await app.tap('Send to another device');
    const text = await copyParcel(app);
    await pasteParcel(phone, text);
    await phone.tap('Accept');
    const count = (await app.stored(kind)).length;
    expect(count).toBeGreaterThan(0);
    await expect(phone.page).toHaveURL(/tarot|depths/);
    await pasteParcel(phone, text);
    await phone.tap('Open it');
    expect(await phone.stored(kind)).toHaveLength(count);
    await phone.undo();
    expect(await phone.stored(kind)).toEqual([]);
  };
  await app.open('/deal');
  await app.tap(app.page.locator('.dock .main'));
  await expect(app.page.locator('.tarot-room')).toHaveCount(9);
  await move('tarot-room');
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap('See What They Find');
  await move('depths-area');

  await app.open('/share');
  const download = app.page.waitForEvent('download');
  await app.tap(/^The whole campaign/);
  await pasteParcel(phone, readFileSync(await (await download).path(), 'utf8'));
  await phone.tap('Restore 1 campaign');
  await expect(phone.notice).toContainText('Restored 1 campaign');
  expect(await phone.stored('tarot-room')).toHaveLength(9);
});
