import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Site } from '../support/site';
import { Phone } from './phone';
import { inTurns, within } from './race';
import { backupOfYears } from './years';

const LONG = { timeout: 30 * 60_000 };

const folder = mkdtempSync(join(tmpdir(), 'rushlight-bench-'));
const backup = (years: number) => join(folder, `${years}.rushlight.txt`);
const phones: Phone[] = [];
let [bare, empty, young, old]: Phone[] = [];

/** A phone that has the page in its cache, and no server. */
async function offlinePhone(files?: string) {
  const site = await new Site('/', files).start();
  const phone = await Phone.launch(mkdtempSync(join(folder, 'profile-')), site.url);
  phones.push(phone);
  await phone.install();
  await site.stop();
  return phone;
}

beforeAll(async () => {
  const env = { ...process.env, NODE_ENV: 'production' };
  execSync('npx vite build -l error', { env });
  execSync(`npx vite build -l error -c tests/bench/bare/vite.config.ts --outDir "${folder}/bare"`, { env });
  for (const years of [0, 1, 10]) writeFileSync(backup(years), backupOfYears(years));
  bare = await offlinePhone(join(folder, 'bare'));
  [empty, young, old] = [await offlinePhone(), await offlinePhone(), await offlinePhone()];
  await young.restore(backup(0));
  await old.restore(backup(10));
}, LONG.timeout);

afterEach(async () => {
  for (const phone of phones) await phone.rest();
});

afterAll(async () => {
  for (const phone of phones) await phone.context.close();
  rmSync(folder, { recursive: true, force: true });
}, LONG.timeout);

test('start', LONG, async () => {
  const starts = (route: string, ...among: Phone[]) =>
    inTurns(
      11,
      3,
      among.map((phone) => () => phone.start(route).finally(() => phone.rest())),
    );
  const [counter, none, ten] = await starts('/', bare, empty, old);
  within('Start, against the bare page', none.usable, counter.usable, 2);
  within('Start with ten years, against empty', ten.usable, none.usable, 1.5);
  within('The same, until the cards are live', ten.live, none.live);
  const [few, many] = await starts('/party', empty, old);
  within('The same, on the party screen', many.live, few.live);
});

const STEPS = [
  { name: 'A roll', route: '/dice', control: 'Roll', shows: '.tray-felt .dice', target: 1.5 },
  { name: 'A wound', route: '/party', control: /^Wound .* of 99 HP/, shows: '.party-hp', target: 1.5 },
  { name: 'A chase turn', route: '/chase', control: /^Run to/, shows: '.chase-distance', target: 1.5 },
  { name: 'Mustering 16', route: '/muster', control: 'Muster', shows: '.muster-card', target: 4 },
  { name: 'Dealing 21', route: '/deal', control: 'Deal', shows: '.tarot-key', target: 4 },
];

test.for(STEPS)('$name', LONG, async ({ name, route, control, shows, target }) => {
  await bare.start();
  for (const phone of [young, old]) await phone.start(route);
  // So that every tap meets the same table. A roll changes nothing.
  const undoes = route !== '/dice';
  const count = async () => {
    const ms = await bare.tap('Add', 'h1');
    if (undoes) await bare.control('Undo').tap();
    return ms;
  };
  const tap = (phone: Phone) => async () => {
    if (route === '/deal') await phone.control('21 rooms').tap();
    const ms = await phone.tap(control, shows);
    if (undoes) {
      await phone.control(/^Undo: /).tap();
      await phone.visit(route, control);
      await phone.page.waitForTimeout(400);
    }
    return ms;
  };
  const [counter, few, many] = await inTurns(21, 3, [count, tap(young), tap(old)]);
  within(`${name}, against the counter`, few.first, counter.first, target);
  within(`${name}, with all that follows it`, few.whole, counter.first);
  within(`${name} with ten years, against a new campaign`, many.first, few.first, 1.2);
});

test('heap', LONG, async () => {
  const heap = (phone: Phone) => async () => {
    await phone.start();
    for (const route of ['/party', '/muster', '/dice', '/chase', '/dungeons', '/']) {
      await phone.visit(route, 'More');
      await phone.page.waitForTimeout(500);
    }
    return { megabytes: await phone.heap() };
  };
  const [none, ten] = await inTurns(3, 0, [heap(empty), heap(old)]);
  within('Script heap with ten years, against empty', ten.megabytes, none.megabytes, 3, 'MB');
});

test('backup and restore', LONG, async () => {
  const keep = (years: number) => async () => {
    const phone = await offlinePhone();
    const [restore, backUp] = [await phone.restore(backup(years)), await phone.backUp()];
    await phones.pop().context.close();
    return {
      restore: restore.ms / 1000,
      backUp: backUp.ms / 1000,
      bars: Math.min(restore.bars, backUp.bars),
    };
  };
  const [one, ten] = await inTurns(3, 0, [keep(1), keep(10)]);
  within('Backup of ten years, against one', ten.backUp, one.backUp, 12, 's');
  within('Restore of ten years, against one', ten.restore, one.restore, 12, 's');
  expect(ten.bars, 'steps of the progress bar').toBeGreaterThan(10);
});
