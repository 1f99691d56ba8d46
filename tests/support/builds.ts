import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

const RELEASE = 'd9a6c86';

export const NO_RELEASE =
  `This compares the app with commit ${RELEASE}, which is not here. ` +
  'Run it in a git clone with full history (in a shallow one, run `git fetch --unshallow`).';

export const hasRelease = () => spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status === 0;

function viteBuild(source: string, options = '') {
  execSync(`npx vite build -l error ${options}`, {
    cwd: source,
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

/** Builds the app in a source folder, and returns the folder to serve. */
export function buildApp(source = '.') {
  viteBuild(source);
  return join(source, 'dist/app');
}

/** Builds the command line in a source folder. */
export function buildCommand(source: string) {
  viteBuild(source, '-c src/build/cli.config.ts');
}

/** Copies the released source from git into a new folder. It shares this checkout's packages. */
export function checkOutRelease(folder: string) {
  if (!hasRelease()) throw new Error(NO_RELEASE);
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', `${folder}.tar`, RELEASE]);
  execFileSync('tar', ['-xf', `${folder}.tar`, '-C', folder]);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
