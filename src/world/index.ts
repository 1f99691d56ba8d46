// What other domains may use: records and rules, and no screen.

export { ENTRY_TYPES, type EntryType, PlaceTag, PreparedEntry } from './almanac/records';
export { almanacPageOf, placeAndParents, placeSummary, toggleUsed } from './almanac/rules/pages';
export { rollWorld } from './founding/rules/starting-world';
export { Danger, Front, Portent } from './fronts/records';
export { addToCast } from './fronts/rules/cast';
export { addDanger, setDangerSubtype } from './fronts/rules/dangers';
export { addFront, addStake } from './fronts/rules/fronts';
export { addPortent, togglePortent } from './fronts/rules/portents';
export { Handout } from './handouts/records';
export { addHandout, giveHandout, handoutTitle } from './handouts/rules/handouts';
export { MapPicture } from './map/records';
export { playersMapView } from './map/rules/map-view';
export { Person } from './people/records';
export { addPerson, changePerson } from './people/rules/people';
export { addTie } from './people/rules/ties';
export { PLACE_TYPES, Place, WAY_TYPES, World } from './places/records';
export { isLand, moveParty, placeTitle } from './places/rules/places';
export { RecapLine, Session } from './sessions/records';
export { eventsIn } from './sessions/rules/events';
export { addRecapLine } from './sessions/rules/recap';
export { nextSessionNumber } from './sessions/rules/sessions';
export { addThread } from './threads/rules/threads';
