import type { IconName } from '../../../engine';

/** The tables that are offered first, as each gives a whole thing in one roll. */
export const GENERATORS: readonly [table: string, label: string, icon: IconName][] = [
  ['wilds/discovery', 'Discovery', 'gi:spyglass'],
  ['wilds/danger', 'Danger', 'gi:hazard-sign'],
  ['wilds/creature', 'Creature', 'gi:wolf-head'],
  ['wilds/npc', 'NPC', 'gi:hooded-figure'],
  ['wilds/name', 'Name', 'gi:quill-ink'],
  ['wilds/follower', 'Follower', 'gi:three-friends'],
  ['wilds/steading', 'Steading', 'gi:village'],
  ['wilds/place-name', 'Place', 'gi:direction-signs'],
  ['wilds/region-name', 'Region', 'gi:mountains'],
  ['wilds/dungeon', 'Dungeon', 'gi:dungeon-gate'],
  ['wilds/treasure', 'Treasure', 'gi:open-treasure-chest'],
  ['wilds/item', 'Item', 'gi:swap-bag'],
];
