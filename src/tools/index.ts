// What other domains may use: records and rules, and no screen.

export {
  type CharacterGlance,
  DeviceOwner,
  foodSchema,
  GLANCE_LIMIT,
  othersSchema,
  PlayerLink,
  PlayerView,
} from './campaign/records';
export { Favourite } from './dice/records';
export { abilitiesIn, parseForAnyone } from './dice/rules/abilities';
export { drawMajor, drawMinor, topDiscard } from './dice/rules/decks';
export { calculateOdds, figuresOf } from './dice/rules/figures';
export { rollNamed } from './dice/rules/tray';
export { SavedResult } from './fates/records';
export { recordDraws } from './fates/rules/decks';
export { findResult, recentResults, rollTable, toggleKept } from './fates/rules/results';
export { type ParcelDetail, SharedNote } from './journal/records';
export { pinnedKeys, togglePin } from './pins/rules/pins';
export { buildSearchIndex, excerpt, QUERY_LIMIT, search } from './search/rules';
export { COLUMN_LIMIT, OwnTable } from './tables/records';
export { faultsOf } from './tables/rules/check';
export { addTables } from './tables/rules/edit';
export type { EditableTable } from './tables/rules/editable-table';
export { linkResolver, TABLE_LINK } from './tables/rules/links';
export { READ_LIMIT } from './tables/rules/read/decode';
export { readTables } from './tables/rules/read/recognise';
export { allTables, builtInTables, tablesIn } from './tables/rules/registry';
export { allEditableTables } from './tables/rules/stored';
export { buildVault } from './vault/rules/vault';
