// What the layers after this one may use.

export { modifierFor } from './ability-scores';
export { accessTo, changeablePart, visibleValues } from './access';
export { type Action, edit, editSingleton, type Outcome, play } from './action';
export { Campaign, Seed } from './campaign';
export type { CampaignData } from './campaign-data';
export {
  type Card,
  cardName,
  drawFrom,
  FOOL,
  MAJOR_ARCANA,
  type MajorCard,
  MINOR_ARCANA,
  type MinorCard,
  majorCard,
  SUITS,
  type Suit,
} from './cards';
export {
  automaticChance,
  type Band,
  type Chance,
  type ChanceUse,
  chanceFor,
  pickOne,
  seededChance,
  shuffled,
} from './chance';
export { formatDay, formatTime } from './dates';
export { type Deck, isWhole, shuffledDeck, turnCard } from './deck';
export { keptCount } from './dice/bounds';
export { NotationError } from './dice/cursor';
export { BANDS, bandOf, type MoveRoll, moveText, rollAsMove, rollMove } from './dice/move';
export { appendModifier, poolText } from './dice/notation-text';
export { type AbilityModifiers, parseNotation } from './dice/parse';
export { type Roll, rollDice } from './dice/roll';
export { FUDGE_FACES, NOTATION_LIMIT, type Notation, type Span, type Term } from './dice/terms';
export type { Die } from './dice/throw';
export { USAGE_SIZES, type UsageSize, usageAfter } from './dice/usage';
export { Draft, TICK_DIGITS } from './draft';
export {
  appliedEffects,
  type BonusTerms,
  type Effect,
  type EffectSorts,
  type Offer,
  type OfferChoice,
  type OfferQuestion,
  type TakenEffects,
} from './effects';
export {
  type Entry,
  emptyHead,
  type Head,
  headAfter,
  holdsAll,
  holdsEntry,
  inOrder,
  isInEffect,
  LIVE_TOPIC,
  markUndone,
  nextRedo,
  nextUndo,
  type Versions,
  withNested,
} from './entry';
export * as field from './fields';
export { LINE_LIMIT, NAME_LIMIT, NOTE_LIMIT } from './fields';
export {
  FORMAT_1_STEPS,
  format1BoonsId,
  format1LinkId,
  format1PortraitId,
  MIGRATION_TICK,
} from './format-1-ids';
export type { IconName } from './icon-name';
export { JsonGauge } from './json-gauge';
export { toggled } from './lists';
export type { Market } from './market';
export { MemoryStore } from './memory-store';
export { Clash, type ClashChoice, type Side, settleClash } from './merge/clash';
export {
  listDoubleCounts,
  listRemovals,
  listTwins,
  listValueClashes,
  type Meeting,
  madeBy,
} from './merge/find-clashes';
export { merge, mergeInto } from './merge/merge';
export { everyRecord, repairLinks } from './merge/repair';
export { endOfReplay, replay } from './merge/replay';
export { mergeLate, redoEntry, undoEntry } from './merge/undo';
export {
  appliesTo,
  type Circumstance,
  type HeldModifier,
  hasAnyTag,
  type Modifier,
  type ModifierQuery,
  type NamedModifier,
  namedModifiers,
} from './modifiers';
export {
  ARMOR_LIMIT,
  BLANK_MONSTER,
  type BookMonster,
  FOE_HP_LIMIT,
  hasFigures,
  MonsterStats,
  TRAIT_LIMIT,
} from './monsters';
export {
  ABILITIES,
  type Ability,
  MISS,
  type Move,
  type MoveAttempt,
  type MoveOutcome,
  outcomeOf,
} from './moves';
export { afterTyping, linkQueryAt, typedForm, withLinkAt } from './note-editing';
export {
  LINK_PATTERN,
  type LinkMaker,
  linksIn,
  linkTo,
  type NoteLink,
  noteLinkFields,
  plainNote,
  replaceLinks,
  splitAtLinks,
  storedLink,
  withoutLinks,
} from './note-links';
export { clamp, range, sum } from './numbers';
export { barsOf } from './odds/bars';
export { type Odds, oddsOf } from './odds/odds';
export { atLeastText, averageText, cutOffText, percentThat, rangeText } from './odds/wording';
export { belongingsOf, ownerIds } from './owners';
export {
  applyPatch,
  changedFields,
  fieldsIn,
  type Patch,
  patchBetween,
  pick,
  reversed,
  same,
  type Values,
  valuesOf,
  withChanges,
  withValues,
} from './patches';
export {
  type EncodedPicture,
  PICTURE_SIDE,
  type Picture,
  pictureField,
  pictureHash,
  picturesIn,
} from './pictures';
export { withinPlayersRights } from './players-rights';
export { distanceBetween, type Point } from './points';
export { RACES, type Race } from './races';
export {
  type Answer,
  percentile,
  type Question,
  realChance,
  Unanswered,
  withAnswerReplaced,
} from './real-chance';
export {
  byId,
  defineKind,
  defineSingleton,
  type Fields,
  fitsField,
  type GameRecord,
  type Kind,
  NotLoaded,
  type RecordOf,
  Records,
  SCOPE_FIELDS,
  type ScopeField,
  validationError,
} from './records';
export { messageOf, Refusal, refuse } from './refusal';
export { entryAddress, entryId, entryKey, type RulesText } from './rules-text';
export {
  joinParts,
  keyOf,
  moveKey,
  type Preview,
  recordKey,
  type SearchItem,
  type SearchSource,
  searchKey,
} from './search-item';
export { advancingSeed, nextSeed, setSeed } from './seed';
export type { Book, Credit, Source } from './source';
export {
  BAND_ORDER,
  ENTRY_LIMIT,
  PART_LIMIT,
  type Starter,
  type StarterList,
  type StarterMove,
  starterFields,
  starterMove,
  starterTables,
  writtenMove,
} from './starters';
export { nextEntryId, playStep, type Step } from './step';
export { outlineOf, plainText, resultsIn } from './tables/outline';
export { promptOf } from './tables/prompt';
export {
  childOf,
  detailsFor,
  type ResultPath,
  resultAt,
  rowOf,
  type TableResult,
  tableIdOf,
  tableResultSchema,
  textOf,
} from './tables/result';
export { type DetailChange, drawnRows, type Revision, Roller } from './tables/roller';
export {
  type Detail,
  evenRows,
  fillSlots,
  type Link,
  type Row,
  registryOf,
  row,
  rowFor,
  rowsLeft,
  rowText,
  spanText,
  type Table,
  type TableRegistry,
} from './tables/table';
export { firstNumberIn, ungrouped } from './typed-number';
export type { VaultPage, VaultSection, VaultSource } from './vault';
export {
  bonusText,
  capitalised,
  counted,
  fieldName,
  grouped,
  joinSentences,
  listed,
  signed,
  tagsIn,
  withStop,
} from './words';
