import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { expectServes } from '../support/serving';

const npm = (...args: string[]) => execFileSync('npm', [...args, '--loglevel=error'], { encoding: 'utf8' });

test('an install from the tarball needs no other package, and serves the app', async () => {
  const prefix = test.info().outputPath('prefix');
  mkdirSync(prefix);
  // Without scripts, as `prepare` would build again under the other tests.
  const [{ filename }] = JSON.parse(npm('pack', '--json', '--ignore-scripts', '--pack-destination', prefix));
  npm('install', '--global', '--offline', '--prefix', prefix, join(prefix, filename));
  await expectServes(join(prefix, 'bin/rushlight'), [], prefix);
});
