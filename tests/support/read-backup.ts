import { readingBackup } from '../../src/store/backup-file';
import { finished } from '../../src/store/job';

/** Reads a backup without reporting progress. */
export const readBackup = (...given: Parameters<typeof readingBackup>) => finished(readingBackup(...given));
