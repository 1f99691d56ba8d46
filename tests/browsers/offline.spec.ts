import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { PHONE } from '../support/app';
import { Site } from '../support/site';
import type { Launch } from './driver';
import { firefox } from './firefox';
import { Tab, WATCH } from './tab';
import { webkit } from './webkit';

/** Each is labelled like "Wound Olo, 3 of 3 HP". */
const WOUND = '[aria-label^="Wound "]';
const MAIN_SCREENS = 'party funnel deal dungeons travel chase dice fates world rules journal share settings';

let site: Site;
let profile: string;
let tab: Tab | undefined;

async function start(launch: Launch) {
  tab = new Tab(await launch(profile, PHONE, WATCH));
  await tab.driver.goto(site.url);
  await tab.has('h1', 1);
}

async function quit() {
  const driver = tab?.driver;
  tab = undefined;
  await driver?.quit();
}

const expectVillagers = (villagers: string[]) => expect.poll(() => tab.texts(WOUND)).toEqual(villagers);

/** Wounds the hardiest, so that nobody dies, and returns the party as it should then be. */
async function wound() {
  const before = await tab.texts(WOUND);
  const hp = before.map((label) => Number(/(\d+) of \d+ HP$/.exec(label)[1]));
  const most = Math.max(...hp);
  const who = hp.indexOf(most);
  const after = before.with(who, before[who].replace(`${most} of`, `${most - 1} of`));
  await tab.tap(before[who]);
  await expectVillagers(after);
  await tab.saved();
  return after;
}

/** Checks that the screen fits and that nothing has gone wrong. */
async function checkScreen(name: string) {
  await tab.run(() => document.fonts.ready.then(() => true));
  if (process.env.PICTURES) {
    // Icons come from a file of their own, a moment after the first paint.
    await setTimeout(1000);
    mkdirSync('screens', { recursive: true });
    writeFileSync(`screens/${test.info().titlePath[1]}-${name}.png`, await tab.driver.picture());
  }
  const spill = () =>
    [...document.querySelectorAll('html, main > .body')].map((one) => one.scrollWidth - one.clientWidth);
  expect(await tab.run(spill), name).toEqual([0, 0]);
  expect(await tab.problems(), name).toEqual([]);
}

test.beforeEach(async () => {
  site = await new Site().start();
  profile = mkdtempSync(join(tmpdir(), 'rushlight-profile-'));
});

test.afterEach(async () => {
  await site.stop();
  await quit().finally(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
});

for (const [engine, launch] of Object.entries({ firefox, webkit })) {
  test.describe(engine, () => {
    test('musters, saves, and plays on after a restart with no server', async () => {
      await start(launch);
      await tab.shows('Ready offline');
      await tab.open('/muster');
      await tab.tap('Muster');
      await tab.has('article', 12);
      await checkScreen('muster');
      await tab.open('/party');
      await tab.has(WOUND, 12);
      const villagers = await wound();
      expect(await tab.problems()).toEqual([]);

      await site.stop();
      await quit();
      await start(launch);
      expect(await tab.run(() => navigator.serviceWorker.controller?.scriptURL)).toBe(`${site.url}worker.js`);
      await tab.open('/');
      await tab.shows('Ready offline');
      await tab.open('/party');
      await expectVillagers(villagers);

      await test.step('a restored backup takes back a later wound', async () => {
        await tab.open('/settings');
        await tab.catchFile('Back up now');
        await tab.open('/party');
        await expectVillagers(villagers);
        await wound();
        await tab.open('/settings');
        await tab.tap('Restore');
        await tab.pasteFile('Or paste its text');
        await tab.tap('Read the text');
        await tab.tap('Replace');
        await tab.shows('lost for good');
        await tab.tap('Restore 1 campaign');
        await tab.has('dialog', 0);
        await tab.open('/party');
        await expectVillagers(villagers);
      });

      await test.step('screens that were never opened online show the sample campaign', async () => {
        await tab.open('/settings');
        await tab.tap(/^Explore a sample/);
        await tab.shows('rooms seen');
        await checkScreen('home');
        await tab.tap(/rooms seen/);
        await tab.has('.map', 1);
        await checkScreen('crawl');
        for (const screen of MAIN_SCREENS.split(' ')) {
          await tab.open(`/${screen}`);
          await checkScreen(screen);
        }
        await tab.saved();
      });
    });
  });
}
