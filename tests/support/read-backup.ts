import { readingBackup } from '../../src/store/backup-file';
import { finished } from '../../src/store/job';

/** All at once, as a test has no progress to show. */
export const readBackup = (...given: Parameters<typeof readingBackup>) => finished(readingBackup(...given));
