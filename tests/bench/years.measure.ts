import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildApp, checkOutRelease } from '../support/builds';
import { releasedBackup } from './builds';
import { median, mediansInTurns, reportCost } from './compare';
import { backupOfYears } from './long-campaign';
import type { Phone } from './phone';
import { STARTS, TAPS, timeStarts, timeTaps } from './play';
import { setUpPhones } from './set-up-phones';

const { folder, offlinePhone } = setUpPhones();
/** `BENCH_YEARS` makes the long campaign shorter, to check that the measures run. */
const YEARS = Number(process.env.BENCH_YEARS) || 10;
const TARGET = 1.2;
const QUERY = 'miller well';
const MEGABYTES_A_YEAR = 1;
let build: string;

/** The file of so many years of play, made when it is first needed. */
async function backup(years: number) {
  const file = join(folder, `${years}.rushlight.txt`);
  if (!existsSync(file)) writeFileSync(file, await backupOfYears(years));
  return file;
}

beforeAll(() => {
  build = buildApp();
});

describe('play', () => {
  let [empty, fresh, tenYears]: Phone[] = [];
  beforeAll(async () => {
    empty = await offlinePhone(build);
    fresh = await offlinePhone(build, await backup(0));
    tenYears = await offlinePhone(build, await backup(YEARS));
  });

  // An empty campaign draws no cards and no villagers, so only a new one shows what the years alone cost.
  test.for(STARTS)('$name', async ({ name, route }) => {
    const [long, none, short] = await timeStarts([tenYears, empty, fresh], route);
    reportCost(`${name} with ten years, against an empty campaign`, long, none, { target: TARGET });
    reportCost(`${name} with ten years, against a new campaign`, long, short, { target: TARGET });
  });

  // An empty campaign has nobody to wound and no chase to run.
  test.for(TAPS)('$name', async (tap) => {
    const [long, short] = await timeTaps([tenYears, fresh], tap);
    reportCost(`${tap.name} with ten years, against a new campaign`, long, short, { target: TARGET });
  });

  test('search', async () => {
    const phones = [tenYears, empty];
    const first = (phone: Phone) => async () => {
      await phone.open('/');
      return phone.firstSearch(QUERY[0]);
    };
    const [longFirst, noneFirst] = await mediansInTurns(phones.map(first), { rounds: 3 });
    reportCost(
      'the first search after a start with ten years, against an empty campaign',
      longFirst,
      noneFirst,
    );

    const keys = [...QUERY.slice(1)];
    const times = phones.map((): number[] => []);
    for (const key of keys) {
      for (const [at, phone] of phones.entries()) {
        const ms = await phone.press(key);
        // A space leaves the list as it was.
        if (key !== ' ') times[at].push(ms);
      }
    }
    await tenYears.control(/^The miller swears/).waitFor({ timeout: 5000 });
    const [long, none] = times.map(median);
    reportCost('a keystroke in search with ten years, against an empty campaign', long, none, {
      target: TARGET,
    });
  });

  test('heap', async () => {
    const heap = (phone: Phone) => async () => {
      await phone.open('/');
      for (const route of ['/party', '/muster', '/dice', '/chase', '/dungeons', '/'])
        await phone.visit(route);
      return phone.heapMegabytes();
    };
    const [long, none] = await mediansInTurns([heap(tenYears), heap(empty)], { rounds: 3 });
    reportCost('script heap with ten years, against an empty campaign', long, none, {
      target: 1.5,
      unit: 'MB',
    });
  });
});

// Each runs once, because it lasts for seconds or minutes.
test('backup and restore', async () => {
  const measure = async (years: number) => {
    const phone = await offlinePhone(build);
    const figures = { restore: await phone.restore(await backup(years)), backup: await phone.backUp() };
    await phone.closeTab();
    return figures;
  };
  const [one, ten] = [await measure(YEARS / 10), await measure(YEARS)];
  for (const job of ['backup', 'restore']) {
    reportCost(`${job} of ten years, against one`, ten[job].seconds, one[job].seconds, {
      target: 12,
      unit: 's',
    });
    expect.soft(ten[job].progressSteps, `steps of the ${job}'s progress bar`).toBeGreaterThan(YEARS);
  }
  const { megabytes } = ten.backup;
  console.log(`backup of ten years: ${megabytes.toFixed(2)} MB (target ${YEARS * MEGABYTES_A_YEAR} MB)`);
  expect.soft(megabytes, 'megabytes of the backup').toBeLessThanOrEqual(YEARS * MEGABYTES_A_YEAR);

  const release = checkOutRelease(join(folder, 'release'));
  const file = join(folder, 'released.rushlight.txt');
  writeFileSync(file, await releasedBackup(release, YEARS));
  const released = await (await offlinePhone(buildApp(release))).restore(file);
  reportCost('restore of ten years, against the release', ten.restore.seconds, released.seconds, {
    target: 0.25,
    unit: 's',
  });
});
