import { expect, test } from './fixtures';
import type { Tab } from './tab';

/** Each is labelled like "Wound Olo, 3 of 3 HP". */
const WOUND = '[aria-label^="Wound "]';
const MAIN_SCREENS = 'party funnel deal dungeons travel chase dice fates world rules journal share settings';

const expectVillagers = (tab: Tab, villagers: string[]) =>
  expect.poll(() => tab.texts(WOUND)).toEqual(villagers);

/** Wounds the hardiest, so that nobody dies, and returns the party as it should then be. */
async function wound(tab: Tab) {
  const before = await tab.texts(WOUND);
  const hp = before.map((label) => Number(/(\d+) of \d+ HP$/.exec(label)[1]));
  const most = Math.max(...hp);
  const who = hp.indexOf(most);
  const after = before.with(who, before[who].replace(`${most} of`, `${most - 1} of`));
  await tab.tap(before[who]);
  await expectVillagers(tab, after);
  await tab.saved();
  return after;
}

test('musters, saves, and plays on after a restart with no server', async ({ tab, site }) => {
  await tab.start();
  await tab.shows('Ready offline');
  await tab.open('/muster');
  await tab.tap('Muster');
  await tab.has('article', 12);
  await tab.checkScreen('muster');
  await tab.open('/party');
  await tab.has(WOUND, 12);
  const villagers = await wound(tab);
  expect(await tab.problems()).toEqual([]);

  await site.stop();
  await tab.quit();
  await tab.start();
  expect(await tab.run(() => navigator.serviceWorker.controller?.scriptURL)).toBe(`${site.url}worker.js`);
  await tab.open('/');
  await tab.shows('Ready offline');
  await tab.open('/party');
  await expectVillagers(tab, villagers);

  await test.step('a restored backup takes back a later wound', async () => {
    await tab.open('/settings');
    await tab.catchFile('Back up now');
    await tab.open('/party');
    await expectVillagers(tab, villagers);
    await wound(tab);
    await tab.open('/settings');
    await tab.tap('Restore');
    await tab.pasteFile('Or paste its text');
    await tab.tap('Read the text');
    await tab.tap('Replace');
    await tab.shows('lost for good');
    await tab.tap('Restore 1 campaign');
    await tab.has('dialog', 0);
    await tab.open('/party');
    await expectVillagers(tab, villagers);
  });

  await test.step('screens that were never opened online show the sample campaign', async () => {
    await tab.open('/settings');
    await tab.tap(/^Explore a sample/);
    await tab.shows('rooms seen');
    await tab.checkScreen('home');
    await tab.tap(/rooms seen/);
    await tab.has('.map', 1);
    await tab.checkScreen('crawl');
    for (const screen of MAIN_SCREENS.split(' ')) {
      await tab.open(`/${screen}`);
      await tab.checkScreen(screen);
    }
    await tab.saved();
  });
});
