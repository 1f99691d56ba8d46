import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundled } from './bundled';

const RELEASE = 'd9a6c86';

/** Builds the app in a source folder, and returns the folder to serve. */
export function buildApp(source = '.') {
  execSync('npx vite build -l silent', { cwd: source, env: { ...process.env, NODE_ENV: 'production' } });
  return join(source, 'dist/app');
}

/** Copies the released source from git into a new folder. It shares this checkout's packages. */
export function checkOutRelease(folder: string) {
  try {
    execFileSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { stdio: 'ignore' });
  } catch {
    throw new Error(
      `This part compares the app with commit ${RELEASE}, which is not here. ` +
        'Run it in a git clone with full history (in a shallow one, run `git fetch --unshallow`).',
    );
  }
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', `${folder}.tar`, RELEASE]);
  execFileSync('tar', ['-xf', `${folder}.tar`, '-C', folder]);
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

/** The release's own backup of the same play as `backupOfYears`, in format 1. */
export async function releasedBackup(release: string, years: number): Promise<string> {
  return (await bundled(join(release, 'tests/bench/years.ts'))).backupOfYears(years);
}
