import { join } from 'node:path';
import { bundled } from './bundled';

/** The release's own backup of the same play as `backupOfYears`, in format 1. */
export async function releasedBackup(release: string, years: number): Promise<string> {
  return (await bundled(join(release, 'tests/bench/years.ts'))).backupOfYears(years);
}
