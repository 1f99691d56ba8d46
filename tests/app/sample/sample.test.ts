import { expect, test } from 'vitest';
import { allKinds } from '../../../src/app/catalogue/kinds';
import { itemsByKey } from '../../../src/app/catalogue/search-items';
import { fillSampleCampaign } from '../../../src/app/sample/rules';
import { Bond } from '../../../src/characters/bonds/records';
import { funnelInPlay } from '../../../src/characters/funnel/rules/play';
import { Character, Foe, Item, Party } from '../../../src/characters/party/records';
import { PreparedSpell } from '../../../src/characters/spells/records';
import { Room } from '../../../src/dungeons/rooms/records';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { linksIn } from '../../../src/engine/note-links';
import { reversed } from '../../../src/engine/patches';
import { validationError } from '../../../src/engine/records';
import { SavedResult } from '../../../src/tools/fates/records';
import { builtInTables } from '../../../src/tools/tables/rules/registry';
import { currentJourney } from '../../../src/travel/journey/rules/journey';
import { Place } from '../../../src/world/places/records';
import { playersLines, Session } from '../../../src/world/sessions/records';

function sample(seed = 'any') {
  const game = new MemoryStore(seededChance(seed));
  game.act(fillSampleCampaign, { tables: builtInTables });
  return game;
}

test('the sample has a little of everything in play', () => {
  const game = sample();
  expect(game.all(Character)).toHaveLength(8);
  const heroes = game.all(Character).filter(({ level }) => level > 0);
  expect(heroes.map(({ calling }) => calling)).toEqual(['Fighter', 'Cleric']);
  for (const { id } of heroes) {
    expect(game.where(Item, 'owner', id)).not.toEqual([]);
    expect(game.where(Bond, 'character', id)).toHaveLength(1);
  }
  expect(new Set(game.all(Character).map(({ player }) => player)).size).toBe(3);
  expect(game.all(PreparedSpell)).toHaveLength(2);
  expect(game.all(Foe)).toMatchObject([{ hp: 3 }, { hp: 3 }, { hp: 3 }]);
  expect(game.all(Character).filter(({ hp, maxHp }) => hp > 0 && hp < maxHp)).toHaveLength(1);
  expect(game.all(Party)).toMatchObject([{ rations: 30 }]);
  expect(funnelInPlay(game)).toBeDefined();
  expect([game.where(Room, 'seen', true).length, game.all(Room).length]).toEqual([5, 13]);
  expect(game.where(Place, 'type', 'steading')).toHaveLength(4);
  expect(currentJourney(game)).toMatchObject({ left: 4 });
  expect(game.all(SavedResult)).toMatchObject([{ kept: true }]);
});

test('it has a GM’s own campaign, whose links all lead somewhere', () => {
  const game = sample();
  const counts = { person: 3, thread: 4, danger: 2, portent: 5, encounter: 1, handout: 1 };
  for (const [kind, count] of Object.entries(counts)) expect(game.unchecked(kind), kind).toHaveLength(count);
  const [past, next] = game.all(Session);
  expect([past.state, next.state]).toEqual(['ended', 'planned']);
  expect(playersLines(game, past.id)).toEqual([
    'Promised Maud Tull to find her brother',
    'Met Maud Tull',
    'Met Old Bram',
  ]);
  const keys = new Set(linksIn(JSON.stringify([...game.records.values()])).map(({ key }) => key));
  expect(keys.size).toBe(4);
  expect(new Set(itemsByKey(game, [...keys]).keys())).toEqual(keys);
});

test('its records are valid, and the same whatever the dice', () => {
  const { records } = sample();
  for (const record of records.values()) {
    const [kind] = allKinds.filter(({ name }) => name === record.kind);
    expect(validationError(kind, record)).toBeFalsy();
  }
  expect(sample('other').records).toEqual(records);
});

test('one undo restores the start', () => {
  const game = sample();
  game.apply(reversed(game.changes));
  expect(game.records.size).toBe(0);
});
