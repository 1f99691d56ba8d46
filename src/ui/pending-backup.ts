import { signal } from '@preact/signals';
import { go } from './navigation';

/** A backup that another screen received. It waits for the restore sheet. */
export const pendingBackup = signal<File | string | undefined>(undefined);

/** Opens the restore preview on a file or its text. */
export function previewBackup(source: File | string): void {
  pendingBackup.value = source;
  go('/settings?restore=1');
}
