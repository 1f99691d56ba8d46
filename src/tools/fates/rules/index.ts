export { shelfFor } from './culture';
export { rollTable, shownResult } from './results';
