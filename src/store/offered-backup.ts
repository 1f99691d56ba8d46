import { signal } from '@preact/signals';
import { go } from '../ui/navigation';

/** A backup that came in somewhere else, and waits for the restore sheet. */
export const offeredBackup = signal<File | string | undefined>(undefined);

/** Opens the restore preview on a file or its text. */
export function offerBackup(source: File | string): void {
  offeredBackup.value = source;
  go('/settings?restore=1');
}
