import { localSignal, readLocal, writeLocal } from '../store';

const HOUR = 3_600_000;

/** Set until the news is dismissed. A new version starts by itself once every tab has closed. */
export const wasUpdated = localSignal('was-updated', false);

/** `build` differs between versions. The first release stored none, but did mark that it had data. */
export function noteBuild(build: string): void {
  const last = readLocal('build', '');
  if (last === build) return;
  if (last || readLocal('had-data', false)) wasUpdated.value = true;
  writeLocal('build', build);
}

/** A browser looks for updates only on navigation, and an installed app can stay open for weeks. */
export function lookForUpdatesOnReturn(look: () => void): void {
  let last = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Math.abs(Date.now() - last) < HOUR) return;
    last = Date.now();
    look();
  });
}
