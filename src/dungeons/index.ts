// What other domains may use: records and rules, and no screen.

export { AREA_LIMIT, Area, Depths, THEME_LIMIT, Theme } from './depths/records';
export { chartOf as depthsChart } from './depths/rules/chart';
export { dungeonIn, dungeonMadeFrom, rollDungeon } from './depths/rules/dungeon';
export { findDungeon } from './list/rules/find';
export { leaveOtherDungeons, occupiedDungeons } from './position/records/position';
export { Dungeon, LevelLink, Passage, ROOM_LIMIT, Room } from './rooms/records';
export { Meatgrinder, RoomFind } from './rooms/records/crawl';
export { OwnEntry, OwnPairing, OwnRealm } from './rooms/records/realms';
export { playersChart } from './rooms/rules/chart';
export { enterRoom } from './rooms/rules/crawl';
export { type DungeonPlan, exitsOf, planOf } from './rooms/rules/dungeon';
export { addOwnRoom, startDungeon } from './rooms/rules/own-dungeon';
export { exitText, numeralOf, orderOf, passageText } from './rooms/rules/passages';
export { findRealm } from './rooms/rules/realms';
export { roomIn, roomTitle } from './rooms/rules/rooms';
export { deal } from './rooms/rules/tarot/deal';
