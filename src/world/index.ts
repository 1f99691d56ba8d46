// What other domains may use: records and rules, and no screen.

export { ENTRY_TYPES, type EntryType, PlaceTag, PreparedEntry } from './almanac/records';
export { almanacPageOf, placeAndParents, placeSummary, toggleUsed } from './almanac/rules/pages';
export { rollWorld } from './founding/rules/starting-world';
export { MapPicture } from './map/records';
export { playersMapView } from './map/rules/map-view';
export { PLACE_TYPES, Place, WAY_TYPES, World } from './places/records';
export { isLand, moveParty, placeTitle } from './places/rules/places';
