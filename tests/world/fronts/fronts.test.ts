import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesIn } from '../../../src/characters/moves/rules/campaign-moves';
import { DANGER_TYPES, DOOMS } from '../../../src/content/dungeon-world/fronts/dangers';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { CastMember, Danger, Portent, Stake } from '../../../src/world/fronts/records';
import { addToCast } from '../../../src/world/fronts/rules/cast';
import { addDanger, moveDanger, setDangerSubtype } from '../../../src/world/fronts/rules/dangers';
import { addCustomMove, addFront, removeFront, rollFront } from '../../../src/world/fronts/rules/fronts';
import { addPortent, movePortent, portentsOf, togglePortent } from '../../../src/world/fronts/rules/portents';
import { Person } from '../../../src/world/people/records';
import { addPerson } from '../../../src/world/people/rules/people';

function gate() {
  const world = new MemoryStore();
  const { id: front } = world.act(addFront, 'The White Gate');
  const { id: danger } = world.act(addDanger, { front, name: 'The College' });
  return { world, front, danger };
}

test('the book’s types have all their subtypes and moves', () => {
  expect(DANGER_TYPES.map(({ impulses }) => Object.keys(impulses).length)).toEqual([6, 6, 6, 4, 6]);
  expect(DANGER_TYPES.map(({ moves }) => moves.length)).toEqual([8, 8, 7, 9, 10]);
  expect(Object.keys(DOOMS)).toHaveLength(6);
});

test('an impulse follows the type until the GM writes one', () => {
  const { world, danger: id } = gate();
  for (const subtype of ['Cabal', 'Plague of the Undead']) world.act(setDangerSubtype, { id, subtype });
  expect(world.get(Danger, id)).toMatchObject({ name: 'The College', impulse: 'To spread' });
  world.act(edit(Danger, id, { impulse: 'To publish' }, 'Edited'), undefined);
  world.act(setDangerSubtype, { id, subtype: 'Cult' });
  expect(world.get(Danger, id).impulse).toBe('To publish');
});

test('a danger’s doom waits for its own portents alone, which move with it', () => {
  const { world, front, danger } = gate();
  world.act(addPortent, { front, danger, text: 'The Key is found' });
  world.act(addPortent, { front, text: 'Snow' });
  expect(world.act(togglePortent, world.all(Portent)[0].id).text).toBe(
    'Came to pass: The Key is found. The doom of The College is at hand',
  );
  const { id: other } = world.act(addFront, 'The long war');
  world.act(moveDanger, { id: danger, front: other });
  world.act(removeFront, front);
  expect(world.all(Portent)).toMatchObject([{ front: other, danger, passed: true }]);
});

test('portents keep any order that they are put in, and a new one comes last', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 8 }), (swaps) => {
      const { world, ...owner } = gate();
      const expected = ['a', 'b', 'c', 'd'];
      for (const text of expected) world.act(addPortent, { ...owner, text });
      for (const at of swaps) {
        world.act(movePortent, { id: portentsOf(world, owner)[at].id, by: 1 });
        [expected[at], expected[at + 1]] = [expected[at + 1], expected[at]];
      }
      world.act(addPortent, { ...owner, text: 'e' });
      expect(portentsOf(world, owner).map(({ text }) => text)).toEqual([...expected, 'e']);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a rolled front has two whole dangers, and takes all but its people with it', () => {
  const world = new MemoryStore();
  const { id: front } = world.act(rollFront, undefined, seededChance('1'));
  expect(world.all(Danger).filter(({ name, impulse, doomType }) => name && impulse && doomType)).toHaveLength(
    2,
  );
  world.act(addToCast, { front, person: world.act(addPerson, { name: 'Drudge' }).id });
  const { id: move } = world.act(addCustomMove, { front, name: 'Face the Light' });
  const hasMove = () => movesIn(world).some(({ id }) => id === move);
  expect(hasMove()).toBe(true);
  world.act(removeFront, front);
  expect([Danger, Stake, CastMember, Person].map((kind) => world.all(kind).length)).toEqual([0, 0, 0, 1]);
  expect(hasMove()).toBe(false);
});
