import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, test } from 'vitest';
import { buildApp, checkOutRelease } from '../support/builds';
import { releasedBackup } from './builds';
import { reportCost } from './compare';
import type { Phone } from './phone';
import { STARTS, TAPS, timeStarts, timeTaps } from './play';
import { setUpPhones } from './set-up-phones';

const { folder, offlinePhone } = setUpPhones();
let phones: Phone[];

beforeAll(async () => {
  const release = checkOutRelease(join(folder, 'release'));
  // The release makes the campaign, because every later build must read its backups.
  const backup = join(folder, 'new.rushlight.txt');
  writeFileSync(backup, await releasedBackup(release, 0));
  phones = [await offlinePhone(buildApp(), backup), await offlinePhone(buildApp(release), backup)];
});

test.for(STARTS)('$name', async ({ name, route }) => {
  const [now, released] = await timeStarts(phones, route);
  reportCost(`${name}, against the release`, now, released, { target: 0.75 });
});

test.for(TAPS)('$name', async (tap) => {
  const [now, released] = await timeTaps(phones, tap);
  reportCost(`${tap.name}, against the release`, now, released, { target: 0.6 });
});
