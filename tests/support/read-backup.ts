export { readBackup } from '../../src/store/backup-file';
