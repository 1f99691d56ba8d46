// What other domains may use: records and rules, and no screen.

export { AREA_LIMIT, Area, Depths, THEME_LIMIT, Theme } from './depths/records';
export { chartOf as depthsChart } from './depths/rules/chart';
export { dungeonIn, rollDungeon } from './depths/rules/dungeon';
export { leaveOtherDungeons, occupiedDungeons } from './position/records/position';
export { Dungeon, LevelLink, Passage, ROOM_LIMIT, Room } from './tarot/records';
export { Meatgrinder, RoomFind } from './tarot/records/crawl';
export { OwnEntry, OwnPairing, OwnRealm } from './tarot/records/realms';
export { playersChart } from './tarot/rules/chart';
export { enterRoom } from './tarot/rules/crawl';
export { deal } from './tarot/rules/deal';
export { type DungeonPlan, exitsOf, planOf } from './tarot/rules/dungeon';
export { addPassage, changePassage } from './tarot/rules/edit';
export { addOwnRoom, startDungeon } from './tarot/rules/own-dungeon';
export { exitText, numeralOf, orderOf, passageText } from './tarot/rules/passages';
export { findRealm } from './tarot/rules/realms';
export { roomIn, roomTitle } from './tarot/rules/rooms';
