import { WEIRD_ROOMS } from '../../src/content/undercroft/realms/weird-rooms';
import type { Deck } from '../../src/engine/deck';
import { type App, expect, test } from '../support/app';

const NOTE = 'The butler hides under the bandstand';
const DINING_ROOM = 9;

const title = (app: App) => app.page.locator('.tarot-pane h2');
const decks = async (app: App) => (await app.stored('decks'))[0] as { major: Deck; minor: Deck };
const parties = async (app: App) => (await app.stored('tarot-dungeon')).map(({ party }) => party);

async function fromMenu(app: App, row: RegExp) {
  await app.tap('More');
  await app.tap(row);
}

// All 21 cards are dealt, so every room is there however they fall.
test('an evening in a tarot dungeon, resumed offline', { tag: '@slow' }, async ({ launch, site }) => {
  site.precachesAll = true;
  test.slow();
  const app = await launch();
  const { page } = app;
  const cards = page.locator('.tarot-room');
  await app.readyOffline();

  await test.step('deal in two taps', async () => {
    await app.tap('Deal');
    await app.tap(page.locator('.dock .main'));
    await expect(cards).toHaveCount(9);
    expect(app.taps).toBeLessThanOrEqual(2);
    await app.undo();
    await app.tap('Deal a dungeon');
    await app.tap('21 rooms');
    await app.tap(page.locator('.dock .main'));
    await expect(cards).toHaveCount(21);
  });
  const dealt = await app.stored('tarot-room');
  const at = dealt.findIndex(({ card }) => card === DINING_ROOM);
  const dining = dealt[at];

  await test.step('reverse one card, and the rest stay put', async () => {
    await fromMenu(app, /^Edit the map/);
    await expect(page.locator('h1')).toHaveText('Edit the map');
    await app.tap(cards.nth(at));
    await app.tap('Reverse');
    await app.tap('Done');
    expect(await app.stored('tarot-room')).toEqual(dealt.with(at, { ...dining, reversed: !dining.reversed }));
  });

  await test.step('enter, loot, take a note and go on', async () => {
    await app.tap(cards.nth(at));
    await app.tap('Enter');
    await expect(app.status).toContainText('Entered IX · Dining room');
    await app.tap('Loot');
    await app.type('Notes', NOTE);
    await app.tap(app.control(/^Go to /).first());
    await expect(title(app)).not.toHaveText('IX · Dining room');
    await expect(page.getByRole('img', { name: 'The party is here' })).toBeVisible();
  });

  await test.step('stock the rest, keeping what was found', async () => {
    const found = await app.stored('tarot-find');
    expect(found[0]).toMatchObject({ name: 'Small Change', room: dining.id, looted: true });
    await fromMenu(app, /^Stock every room/);
    await expect(app.status).toContainText('Stocked');
    const finds = await app.stored('tarot-find');
    expect(finds.slice(0, found.length)).toEqual(found);
    // One each in the Water room and the Treasure room, and two in the Genie garden.
    expect(finds.filter(({ name }) => name === 'Treasure')).toHaveLength(4);
  });

  await test.step('draw on the Meatgrinder', async () => {
    await app.tap(/^Meatgrinder/);
    await app.tap('Draw');
    await app.close();
    const { major } = await decks(app);
    expect([major.pile.length, major.discard.length]).toEqual([19, 2]);
  });

  await test.step('link a second level, and take the stairs both ways', async () => {
    const [head] = await parties(app);
    await app.tap('Link to another level');
    await app.tap('Deal a new level');
    await app.tap(/Stairs down · take the party$/);
    const [link] = await app.stored('tarot-link');
    const [upper, lower] = await app.stored('tarot-dungeon');
    await expect(page.locator('h1')).toHaveText(String(lower.name));
    expect(await parties(app)).toEqual([undefined, link.to]);
    await app.tap(/Stairs up · take the party$/);
    await expect(page.locator('h1')).toHaveText(String(upper.name));
    expect(await parties(app)).toEqual([head, undefined]);

    await app.open('/levels');
    await expect(page.locator('.levels-floor')).toHaveText([/The City/, /Depth 1.*party is here/, /Depth 2/]);
    await app.tap(/^Stairs down from /);
    await expect(page.locator('h1')).toHaveText(String(lower.name));
    await app.tap(/Stairs up$/);
    await expect(page.locator('h1')).toHaveText(String(upper.name));
  });

  await test.step('show the players what they have seen, and nothing else', async () => {
    const rooms = (await app.stored('tarot-room')).slice(0, 21);
    const hidden = rooms.filter(({ seen }) => !seen);
    expect(hidden).toHaveLength(19);
    const secrets = [
      NOTE,
      (await app.stored('tarot-dungeon'))[1].name,
      ...WEIRD_ROOMS.map(({ text }) => text),
      ...hidden.flatMap(({ id, card }) => [id, WEIRD_ROOMS[Number(card) - 1].name]),
      ...(await app.stored('tarot-find')).flatMap(({ line }) => (line as { text: string })?.text ?? []),
      ...(await app.stored('tarot-passage')).flatMap(({ word }) => word ?? []),
    ].map(String);
    const leaks = async () => {
      const html = (await page.content()).replaceAll('&amp;', '&');
      return secrets.filter((secret) => html.includes(secret));
    };
    // The same search finds them on the GM's own screen.
    expect(await leaks()).not.toEqual([]);
    await app.tap('Show players');
    await expect(page.locator('.tarot-seen-rooms li')).toHaveCount(2);
    await expect(page.locator('.tarot-seen-rooms')).toContainText('Dining room');
    expect(await leaks()).toEqual([]);
    await app.tap('Leave');
    expect(await leaks()).toEqual([]);
    await app.tap(/^I am the GM/);
    await expect(cards).toHaveCount(21);
  });

  await test.step('resume offline, with the decks in the same order', async () => {
    const room = await title(app).innerText();
    const before = await decks(app);
    await app.quit();
    await site.stop();

    const later = await launch();
    await expect(title(later)).toHaveText(room);
    await expect(later.page.getByRole('img', { name: 'The party is here' })).toBeVisible();
    expect(await decks(later)).toEqual(before);
    await later.tap(/^Meatgrinder/);
    await later.close();
    const [top, ...pile] = before.major.pile;
    expect((await decks(later)).major).toEqual({ pile, discard: [top, ...before.major.discard] });
    await later.tap(later.page.locator('.tarot-room').nth(at));
    await expect(later.box('Notes')).toHaveValue(NOTE);
    await expect(later.control('Looted')).toBeVisible();
  });
});
