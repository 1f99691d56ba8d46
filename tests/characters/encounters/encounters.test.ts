import { expect, test } from 'vitest';
import { BOOK_ENTRIES } from '../../../src/characters/bestiary/rules/entries';
import { Encounter, EncounterGroup } from '../../../src/characters/encounters/records';
import { encounterLines } from '../../../src/characters/encounters/rules/describe';
import {
  addEncounter,
  addToEncounter,
  saveFight,
  startEncounter,
} from '../../../src/characters/encounters/rules/encounters';
import { endFight, fightText } from '../../../src/characters/fight/rules/foes';
import { removeRoom } from '../../../src/dungeons/rooms/rules/edit';
import { addOwnRoom, startDungeon } from '../../../src/dungeons/rooms/rules/own-dungeon';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import {
  acceptSharedContent,
  readSharedContent,
  sharedContentOf,
} from '../../../src/sync/exchange/rules/shared-content';

const monster = (name) => BOOK_ENTRIES.find(({ id }) => id === name).monster;

function ambush() {
  const game = new MemoryStore(seededChance('ambush'));
  const { dungeon } = game.act(startDungeon, {});
  const { room } = game.act(addOwnRoom, { dungeon, x: 0, y: 0 });
  const { id } = game.act(addEncounter, { owner: room, name: 'Ambush' });
  game.act(addToEncounter, { id, monster: monster('Goblin') });
  game.act(addToEncounter, { id, monster: monster('Ogre'), count: 2 });
  return { game, dungeon, room, id };
}

test('a horde rolls 4d6 at each fight, and a set number stands', () => {
  const { game, room, id } = ambush();
  game.act(startEncounter, id, scriptedChance([1, 2, 3, 4]));
  expect(fightText(game)).toBe('Goblin × 10, Ogre × 2');
  game.act(endFight, undefined);
  game.act(startEncounter, id, scriptedChance([1, 1, 1, 1]));
  game.act(saveFight, room);
  expect(encounterLines(game, room)).toEqual([
    'Ambush · Goblin × 4d6, Ogre × 2 · Fought 2 times',
    'Goblin × 4, Ogre × 2',
  ]);
});

test('an encounter needs a place and a creature, and goes with its room', () => {
  const { game, dungeon, room } = ambush();
  expect(() => game.act(addEncounter, { owner: dungeon })).toThrow('no longer here');
  expect(() => game.act(saveFight, room)).toThrow('no fight');
  expect(() => game.act(startEncounter, game.act(addEncounter, { owner: room }).id)).toThrow(
    'Add a creature',
  );
  game.act(removeRoom, room);
  expect([...game.all(Encounter), ...game.all(EncounterGroup)]).toEqual([]);
});

test('a dungeon shared with another GM takes its encounters', () => {
  const { game, dungeon } = ambush();
  const other = new MemoryStore(seededChance('other'));
  other.act(acceptSharedContent, readSharedContent(other, sharedContentOf(game, dungeon)));
  expect(encounterLines(other, other.all(Encounter)[0].owner)).toEqual(['Ambush · Goblin × 4d6, Ogre × 2']);
});
