import { type App, expect, LAPTOP, PHONE, test } from '../support/app';
import { addFoe } from '../support/fight';
import { killer, localStorageOnDisk } from '../support/kill';

const body = (app: App) => app.page.locator('main > .body');
const scrollOf = (app: App) => body(app).evaluate((part) => part.scrollTop);
const inPlay = (app: App, name: RegExp) =>
  app.page.getByRole('navigation', { name: 'In play' }).getByRole('link', { name });
const lookedUp = (app: App, title: string) => app.page.getByRole('region', { name: `Looked up: ${title}` });
const result = (app: App) => app.page.getByRole('region', { name: 'Result' });

/** The sample has a fight with three goblins, a dungeon, a journey and a funnel running. */
async function openSampleFight(app: App) {
  await app.open();
  await app.tap(/^Explore a sample/);
  await app.tap(inPlay(app, /^Fight/));
}

/** Wounds a goblin, leaves 2 damage in hand, and scrolls down. */
async function playSomeOfTheFight(app: App) {
  await openSampleFight(app);
  for (const name of ['Boar', 'Wolf']) await addFoe(app, name, { 'How many': '12' });
  await app.tap('Wound Goblin 2');
  await app.type('Damage to apply', '2');
  await body(app).evaluate((part) => part.scrollTo(0, 90));
  await app.page.waitForFunction(() => localStorage.getItem('rushlight:places').includes('[0,90]'));
  app.taps = 0;
}

async function expectFightAsLeft(app: App) {
  await expect(app.page.locator('h1')).toHaveText('Fight');
  await expect(app.control('Goblin 2: 2 of 3 HP')).toBeVisible();
  await expect(app.box('Damage to apply')).toHaveValue('2');
  await expect.poll(() => scrollOf(app)).toBe(90);
}

async function searchFor({ page }: App, text: string) {
  await expect(page.locator('.search-box input:focus')).toBeVisible();
  await page.keyboard.type(`${text}\n`);
}

async function visitRoom(app: App) {
  const room = inPlay(app, /room [IVX]+$/);
  const numeral = (await room.innerText()).split(' ').at(-1);
  await app.tap(room);
  await expect(body(app).getByRole('heading', { name: new RegExp(`^${numeral}\\b`) })).toBeVisible();
}

test('on a phone, a rule, the room, a new name and back to the fight take six taps', async ({ app }) => {
  await playSomeOfTheFight(app);
  await app.tap('Search');
  await searchFor(app, 'forward');
  await expect(lookedUp(app, 'Forward')).toContainText('adds to your next move roll');
  await app.close();
  await visitRoom(app);
  await app.tap('Search');
  await searchFor(app, 'name');
  await expect(lookedUp(app, 'Name')).toBeInViewport();
  await expect(app.status).toHaveText(/^Name: \S/);
  await app.close();
  await app.tap(inPlay(app, /^Fight/));
  await expectFightAsLeft(app);
  expect(app.taps).toBeLessThanOrEqual(6);
});

test('on a laptop they take three, and the rule shows beside the fight', async ({ app, page }) => {
  await page.setViewportSize(LAPTOP);
  await playSomeOfTheFight(app);
  await app.tap(page.getByRole('textbox', { name: 'Search everything' }));
  await searchFor(app, 'forward');
  await expect(lookedUp(app, 'Forward')).toContainText('adds to your next move roll');
  await expectFightAsLeft(app);
  await visitRoom(app);
  await page.keyboard.press('/');
  await searchFor(app, 'name');
  await expect(app.status).toHaveText(/^Name: \S/);
  await app.tap(inPlay(app, /^Fight/));
  await expectFightAsLeft(app);
  await expect(lookedUp(app, 'Name')).toBeInViewport();
  expect(app.taps).toBeLessThanOrEqual(3);
});

test('bars take at most 18% of a phone’s height, and 30% with a roll showing', async ({ app }) => {
  async function expectBarsWithin(share: number) {
    await expect(inPlay(app, /./)).toHaveCount(4);
    const { height } = await body(app).boundingBox();
    expect.soft(PHONE.height - height, app.page.url()).toBeLessThanOrEqual(share * PHONE.height);
  }
  await openSampleFight(app);
  const [dungeon] = await app.stored('tarot-dungeon');
  const hero = (await app.stored('character')).at(-1);
  const sheet = `/party/${hero.id}`;
  const others = [`/tarot/${dungeon.id}`, '/travel', '/funnel', '/dungeons', '/world', '/rules', '/journal'];
  for (const route of ['/', '/party', sheet, ...others, '/fight']) {
    await app.open(route);
    await expectBarsWithin(0.18);
  }

  await app.tap(`Move for ${hero.name}`);
  await app.tap(/^Hack and Slash STR/);
  for (const route of ['/fight', '/party', sheet]) {
    await app.open(route);
    await expect(result(app)).toBeVisible();
    await expectBarsWithin(0.3);
  }
});

test(
  'a browser killed in mid-fight reopens on the fight as it was',
  { tag: '@slow' },
  async ({ launch }, info) => {
    test.slow();
    const app = await launch();
    await playSomeOfTheFight(app);
    await app.saved();
    const kill = await killer(app);
    await localStorageOnDisk(app, info.outputPath('gm'));
    await kill();

    const relaunched = await launch();
    await expectFightAsLeft(relaunched);
    await relaunched.undo();
    await expect(relaunched.control('Goblin 2: 3 of 3 HP')).toBeVisible();
  },
);

test('a spell and a follower’s move are rolled from the fight', async ({ app, page }) => {
  await openSampleFight(app);
  const cleric = (await app.stored('character')).at(-1);
  await app.tap(`Move for ${cleric.name}`);
  await app.tap('Cast Cure Light Wounds');
  await app.tap(/^Roll [+−]/);
  await expect(result(app).last()).toContainText(`${cleric.name}, Cure Light Wounds +WIS`);

  await app.open('/followers');
  await app.tap('Step by step');
  await app.type('Name', 'Odo');
  for (const choice of [/^Fully capable/, 'Hardy']) await app.tap(choice);
  await app.close();
  await app.tap(inPlay(app, /^Fight/));
  await app.tap('Move for Odo');
  await app.tap('Rule: Hardy');
  await expect(lookedUp(app, 'Hardy')).toBeVisible();
  await app.close();
  await app.tap(/^Order/);
  await app.tap(/^Roll [+−]/);
  await expect(result(app).last()).toContainText('Odo, Order');
  await expect(page.locator('h1')).toHaveText('Fight');
});

test('the strip follows a chase and a funnel’s scene, and a heading explains itself', async ({ app }) => {
  await openSampleFight(app);
  await app.open('/chase');
  await app.tap('Whole party');
  await app.box('Runner’s name').fill('Wolves');
  await app.box('Runner’s name').press('Enter');
  await app.tap('Start');
  await app.tap(inPlay(app, /^Funnel/));
  await app.tap('Scene');
  await app.type('The scene now', 'The mill');
  await expect(inPlay(app, /^Funnel mill$/)).toBeVisible();

  await app.tap(inPlay(app, /^Hollow Stair/));
  await app.tap('Meatgrinder');
  await app.tap('Rule: Meatgrinder');
  await expect(lookedUp(app, 'Meatgrinder')).toContainText('table of random events');
  await app.close();
  await app.close();
  await app.tap(inPlay(app, /^Chase round 1$/));
  await expect(app.control('Whole round')).toBeVisible();
});
