import { expect, test } from 'vitest';
import { Foe, FoeGroup, Follower } from '../../../src/characters/party/records';
import { NPC_INSTINCT, NPC_KNACK, NPC_NAME } from '../../../src/content/dungeon-world/npcs/tables';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { BLANK_MONSTER } from '../../../src/engine/monsters';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';
import { Person, Tie } from '../../../src/world/people/records';
import { makeFoe, makeFollower } from '../../../src/world/people/rules/follower-or-foe';
import { addPerson, changePerson, removePerson, residentsOf } from '../../../src/world/people/rules/people';
import { linesOfResult, rollEmptyLines, rollLine } from '../../../src/world/people/rules/rolls';
import { searchItems } from '../../../src/world/people/rules/search-items';
import { addTie } from '../../../src/world/people/rules/ties';
import { addPlace } from '../../../src/world/places/rules/places';

function withMarta(fields = {}) {
  const world = new MemoryStore();
  return { world, id: world.act(addPerson, { name: ' Marta ', ...fields }).id };
}

test('the book lists 100 instincts, 100 knacks and 113 names', () => {
  expect([NPC_INSTINCT, NPC_KNACK, NPC_NAME].map(({ rows }) => rows.length)).toEqual([100, 100, 113]);
});

test('a name is enough, and is needed', () => {
  const { world } = withMarta();
  expect(world.all(Person)).toMatchObject([{ name: 'Marta', instinct: '' }]);
  expect(() => world.act(addPerson, { name: ' ' })).toThrow('Type a name first.');
});

test('rolling the rest keeps what was typed and picked', () => {
  const { world, id } = withMarta({ role: 'Innkeeper' });
  world.act(rollLine, { id, line: 'knack', total: 2, tables });
  world.act(rollEmptyLines, { id, tables }, seededChance('1'));
  const person = world.get(Person, id);
  expect(person).toMatchObject({ name: 'Marta', role: 'Innkeeper', knack: 'Muscle' });
  expect(person.instinct).toMatch(/^To /);
  expect(person.traits.split(';')).toHaveLength(3);
});

test('an instant NPC gives its three lines, and other results give no person', () => {
  const rolled = new Roller(tables, seededChance('1')).roll('dw/npc');
  const first = rolled.children.reduce(
    (result, _, at) => new Roller(tables, seededChance('1')).revise(result, [at], { how: 'pick', total: 1 }),
    rolled,
  );
  expect(linesOfResult(first)).toMatchObject({
    name: 'Finbar',
    instinct: 'To avenge',
    knack: 'Criminal connections',
  });
  const roller = new Roller(tables, seededChance('2'));
  expect(Object.values(linesOfResult(roller.roll('wilds/npc'))).filter(Boolean)).toHaveLength(3);
  expect(linesOfResult(roller.roll('wilds/steading-name'))).toBeUndefined();
});

test('a person changes sides with their figures, and a new name follows them', () => {
  const { world, id } = withMarta({ instinct: 'To avenge' });
  world.act(makeFoe, { id, fightsAs: { ...BLANK_MONSTER, hp: 12 } });
  expect(() => world.act(makeFoe, { id })).toThrow('in the fight already');
  world.act(changePerson, { id, name: 'Red Marta' });
  expect(world.all(FoeGroup)).toMatchObject([{ name: 'Red Marta', hp: 12, instinct: 'To avenge' }]);
  world.act(makeFollower, id);
  world.act(changePerson, { id, name: 'Marta' });
  expect(world.all(Foe)).toEqual([]);
  expect(world.all(Follower)).toMatchObject([
    { id: world.get(Person, id).follower, name: 'Marta', maxHp: 12 },
  ]);
});

test('the dead neither follow nor fight', () => {
  const { world, id } = withMarta({ dead: true });
  expect(() => world.act(makeFollower, id)).toThrow('Marta is dead.');
  expect(() => world.act(makeFoe, { id })).toThrow('Marta is dead.');
});

test('a steading lists those who live in its buildings', () => {
  const { world, id } = withMarta();
  const [town, other] = ['Irongate', 'Pit'].map(
    (name) => world.act(addPlace, { type: 'steading', name }).place.id,
  );
  const inn = world.act(addPlace, { type: 'building', name: 'Inn', map: town }).place.id;
  world.act(changePerson, { id, home: inn });
  expect([town, inn, other].map((place) => residentsOf(world, place).length)).toEqual([1, 1, 0]);
});

test('a tie counts as a mention, and goes with its person', () => {
  const { world, id } = withMarta();
  world.act(addTie, { person: id, to: { key: '/party/1', name: 'Olo' }, text: 'Brother' });
  expect(searchItems(world, tables)[0].text).toBe('@[Olo](/party/1): Brother');
  world.act(removePerson, id);
  expect(world.all(Tie)).toEqual([]);
});
