import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs a build script in a folder of these files, which is also the whole of its PATH. */
function runAmong(script: string, files: Record<string, string | Buffer>) {
  const cwd = mkdtempSync(join(tmpdir(), 'rushlight-build-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), content, { mode: 0o755 });
  }
  const env = { PATH: cwd };
  return spawnSync(process.execPath, [resolve('src/build', script)], { cwd, env, encoding: 'utf8' });
}

// Bytes that gzip cannot shrink.
const noise = (kB: number) => createHash('shake256', { outputLength: kB * 1000 }).digest();

test.each([
  { preloaded: 29, lazy: 835, status: 0, says: /59\.\d kB gzipped, within.*\n.*894\.\d kB gzipped, within/ },
  { preloaded: 31, lazy: 1, status: 1, says: /home screen: 61\.\d kB gzipped, OVER/ },
  { preloaded: 29, lazy: 842, status: 1, says: /precached: 901\.\d kB gzipped, OVER/ },
])(
  'the size budget, with 30 + $preloaded kB at once and $lazy kB later',
  ({ preloaded, lazy, status, says }) => {
    const result = runAmong('size.js', {
      'dist/app/index.html': '<script src="./a.js"></script><link rel="modulepreload" href="./b.js">',
      'dist/app/worker.js': JSON.stringify([{ url: 'a.js' }, { url: 'b.js' }, { url: 'c.js' }]),
      'dist/app/a.js': noise(30),
      'dist/app/b.js': noise(preloaded),
      'dist/app/c.js': noise(lazy),
    });
    expect(result.stdout).toMatch(says);
    expect(result.status).toBe(status);
  },
);

test('the size budget fails if it finds nothing to measure', () => {
  expect(runAmong('size.js', { 'dist/app/index.html': '' }).stderr).toContain('Found no files to measure');
});

test.skipIf(process.platform === 'win32').each([
  { found: '1.0.0', installs: false },
  { found: '0.9.0', installs: true },
  { found: undefined, installs: true },
])('set-up, wanting 1.0.0 and finding $found, installs: $installs', ({ found, installs }) => {
  const packages = {
    '': {},
    'node_modules/wick': { version: '1.0.0' },
    'node_modules/wick-elsewhere': { version: '1.0.0', optional: true },
  };
  const { status, stderr } = runAmong('install.js', {
    npm: '#!/bin/sh\necho "asked for $1"',
    'package-lock.json': JSON.stringify({ packages }),
    ...(found && { 'node_modules/wick/package.json': JSON.stringify({ version: found }) }),
  });
  expect({ status, stderr }).toEqual({
    status: 0,
    stderr: installs ? 'Installing packages…\nasked for ci\n' : '',
  });
});
