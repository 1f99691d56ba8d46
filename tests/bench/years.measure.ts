import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildApp } from './builds';
import { mediansInTurns, reportCost } from './compare';
import { backupOfYears } from './long-campaign';
import type { Phone } from './phone';
import { STARTS, TAPS, timeStarts, timeTaps } from './play';
import { setUpPhones } from './set-up-phones';

const { folder, offlinePhone } = setUpPhones();
const backup = (years: number) => join(folder, `${years}.rushlight.txt`);
let build: string;

beforeAll(() => {
  build = buildApp();
  for (const years of [0, 1, 10]) writeFileSync(backup(years), backupOfYears(years));
});

describe('play', () => {
  let [empty, fresh, tenYears]: Phone[] = [];
  beforeAll(async () => {
    empty = await offlinePhone(build);
    fresh = await offlinePhone(build, backup(0));
    tenYears = await offlinePhone(build, backup(10));
  });

  test.for(STARTS)('$name', async ({ name, route }) => {
    const [long, none] = await timeStarts([tenYears, empty], route);
    reportCost(`${name} with ten years, against an empty campaign`, long, none);
  });

  // An empty campaign has nobody to wound and no chase to run.
  test.for(TAPS)('$name', async (tap) => {
    const [long, short] = await timeTaps([tenYears, fresh], tap);
    reportCost(`${tap.name} with ten years, against a new campaign`, long, short);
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
      target: 3,
      unit: 'MB',
    });
  });
});

// Each runs once, because it lasts for seconds or minutes.
test('backup and restore', async () => {
  const measure = async (years: number) => {
    const phone = await offlinePhone(build);
    const figures = { restore: await phone.restore(backup(years)), backup: await phone.backUp() };
    await phone.closeTab();
    return figures;
  };
  const [one, ten] = [await measure(1), await measure(10)];
  for (const job of ['backup', 'restore']) {
    reportCost(`${job} of ten years, against one`, ten[job].seconds, one[job].seconds, {
      target: 12,
      unit: 's',
    });
    expect.soft(ten[job].progressSteps, `steps of the ${job}'s progress bar`).toBeGreaterThan(10);
  }
});
