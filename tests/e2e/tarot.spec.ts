import { type App, expect, test } from '../support/app';

const cards = (app: App) => app.page.locator('.tarot-room');
const map = (app: App) => app.page.getByRole('region', { name: 'Map' });
const title = (app: App) => app.page.locator('.tarot-pane h2');
const boxOf = async (app: App, index: number) =>
  (await cards(app).nth(index).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };

async function deal(app: App, rooms: number) {
  await app.open('/deal');
  await app.type('Rooms', String(rooms));
  await app.tap('Deal');
  await expect(cards(app)).toHaveCount(rooms);
}

test('21 rooms fit a phone, and a barred door is told from both sides', async ({ app }) => {
  await deal(app, 21);
  for (let index = 0; index < 21; index++) {
    await expect(cards(app).nth(index)).toBeInViewport({ ratio: 0.99 });
    expect((await boxOf(app, index)).width).toBeGreaterThanOrEqual(44);
  }

  const rooms = await app.stored('tarot-room');
  const passages = await app.stored('tarot-passage');
  const exits = app.page.getByRole('navigation', { name: 'Exits' }).getByRole('button');
  const shutHere = exits.filter({ hasText: 'on this side' });
  for (const [index, { id }] of rooms.entries()) {
    await app.tap(cards(app).nth(index));
    await expect(cards(app).nth(index)).toHaveAttribute('aria-pressed', 'true');
    await expect(exits).toHaveCount(passages.filter(({ from, to }) => from === id || to === id).length);
    if (await shutHere.count()) break;
  }
  const here = await title(app).innerText();
  const there = await shutHere.first().locator('b').innerText();
  await app.tap(shutHere.first());
  await expect(title(app)).toHaveText(there);
  await expect(exits.filter({ hasText: here })).toContainText('on the far side');
  await app.reload();
  await expect(title(app)).toHaveText(there);

  await app.page.setViewportSize({ width: 320, height: 640 });
  expect(await app.page.locator('.tarot-key').evaluate((key) => key.scrollWidth - key.clientWidth)).toBe(0);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('the map pinches, pans and fits, and a drag is not a tap', async ({ app }) => {
  await deal(app, 21);
  const { page } = app;
  const fitted = await boxOf(app, 10);
  const zoom = async () => (await boxOf(app, 10)).width / fitted.width;

  const screen = await page.context().newCDPSession(page);
  const fingers = (gap: number) => [-1, 1].map((side, id) => ({ id, x: 195 + side * gap, y: 260 }));
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(80) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(zoom).toBeCloseTo(2, 1);

  await cards(app).nth(10).hover();
  const before = await boxOf(app, 10);
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2 + 40, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await boxOf(app, 10)).y).toBeCloseTo(before.y + 40, -0.5);
  await expect(cards(app).first()).toHaveAttribute('aria-pressed', 'true');

  await app.tap('Fit the map');
  await expect.poll(zoom).toBeCloseTo(1);
  await app.tap('Zoom in');
  await expect.poll(zoom).toBeCloseTo(1.5);
  await map(app).press('0');
  await expect.poll(zoom).toBeCloseTo(1);
  await map(app).hover();
  await page.mouse.wheel(0, -200);
  await expect.poll(zoom).toBeGreaterThan(1.2);
});

test('dungeons are kept, renamed, deleted and brought back', async ({ app }) => {
  await deal(app, 1);
  await app.tap('More');
  await app.tap('Rename');
  await app.type('Name', 'The <b>Pit</b>');
  await app.close();
  await expect(app.page.locator('h1')).toHaveText('The <b>Pit</b>');

  await deal(app, 4);
  await app.tap('More');
  await app.tap('Delete this dungeon');
  const listed = app.page.locator('.row.feature');
  await expect(listed).toHaveText([/Pit.*1 room$/]);
  await app.undo();
  await expect(listed).toHaveText([/4 rooms$/, /Pit/]);

  await app.reload();
  await app.tap('Deal');
  await expect(app.box('Rooms')).toHaveValue('4');
  await app.tap('Table');
  await app.tap(/The Weird · 4 rooms$/);
  await expect(cards(app)).toHaveCount(4);
});

test('a room can be chosen while the cards are still flying', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.page.addInitScript(() =>
    addEventListener('animationstart', () => {
      for (const animation of document.getAnimations()) animation.pause();
    }),
  );
  await deal(app, 9);
  await app.tap(cards(app).last());
  await expect(cards(app).last()).toHaveAttribute('aria-pressed', 'true');
  await expect(cards(app).last().locator('.card-face')).not.toHaveCSS('transform', 'none');
});
