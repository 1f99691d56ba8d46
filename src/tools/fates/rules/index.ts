export { rollTable, shownResult } from './results';
