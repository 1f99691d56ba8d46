import fc from 'fast-check';
import { expect, test } from 'vitest';
import { muster } from '../../../src/characters/muster/rules/muster';
import { Character, Party } from '../../../src/characters/party/records';
import { STEADING_NAMES } from '../../../src/content/dungeon-world/steadings/tables';
import { edit } from '../../../src/engine/action';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Roller } from '../../../src/engine/tables/roller';
import { tablesIn } from '../../../src/tools/tables/rules/registry';
import { removePlace } from '../../../src/world/map/rules/remove';
import { addPlace } from '../../../src/world/places/rules/places';
import { Steading, SteadingTag } from '../../../src/world/steadings/records';
import { answerQuestion } from '../../../src/world/steadings/rules/effects';
import {
  foundSteading,
  rollLinkedSteading,
  rollSteading,
  steadingFromResult,
} from '../../../src/world/steadings/rules/found';
import { buyRations, recruitBonuses, supplyBonus } from '../../../src/world/steadings/rules/market';
import { addTag, linksBetween, steadingSummary, tagsOf } from '../../../src/world/steadings/rules/steadings';

const tables = tablesIn(new MemoryStore());
const summary = (world, id) => steadingSummary(world, world.get(Steading, id));

test('Dungeon World has 37 names', () => expect(STEADING_NAMES.rows).toHaveLength(37));

test('a rolled town waits to hear whether it booms, and its disease still tells', () => {
  const world = new MemoryStore();
  const result = new Roller(tables, scriptedChance([6, 1, 9, 1])).roll('wilds/steading');
  const { id } = world.act(steadingFromResult, { result });
  expect(summary(world, id)).toBe('Moderate, Shrinking, Watch, Trade');
  world.act(answerQuestion, { id, index: 0, yes: true });
  expect(summary(world, id)).toBe('Moderate, Growing, Watch, Trade, Lawless');
});

test('a village that lost a war, but did not fight to the end', () => {
  const world = new MemoryStore();
  const { id } = world.act(rollSteading, { tables, size: 'village', feature: 0, problem: 5 });
  world.act(answerQuestion, { id, index: 0, yes: false });
  world.act(answerQuestion, { id, index: 0, yes: true });
  expect(summary(world, id)).toBe('Poor, Shrinking, no defenses, Resource, Oath');
});

test('a placeholder becomes a keep that is owed fealty, and a placeholder again', () => {
  const world = new MemoryStore();
  const { id } = world.act(foundSteading, { size: 'village', name: 'Pigton' });
  const tag = world.act(addTag, { steading: id, name: 'Oath', argument: 'Irongate' }).id;
  const keep = world.act(rollLinkedSteading, { tag, tables }, scriptedChance([9, 9, 5]));
  expect(summary(world, keep.id)).toBe('Poor, Shrinking, Guard, Trade, Oath, Lawless');
  expect(linksBetween(world).map(({ from, to }) => [from.name, to.name])).toEqual([['Pigton', 'Irongate']]);
  expect(() => world.act(addTag, { steading: id, name: 'Trade', link: id })).toThrow('itself');
  world.act(removePlace, keep.place);
  expect(world.get(SteadingTag, tag).link).toBeUndefined();
  expect(world.get(SteadingTag, tag).argument).toBe('Irongate');
  expect(tagsOf(world, keep.id)).toEqual([]);
});

test('a city helps Supply and Recruit, and sells rations', () => {
  const world = new MemoryStore();
  const { id } = world.act(foundSteading, { size: 'city' });
  expect([supplyBonus(world, id), recruitBonuses(world, id)]).toEqual(['Market:1', 'Guild, for its trade:1']);
  const [buyer] = world.act(muster, { players: ['Ann'], each: 1 }).villagers;
  world.act((draft) => ({ text: draft.update(Character, buyer, { coins: 7 }).name }), undefined);
  const before = world.all(Party)[0].rations;
  const order = { steading: id, buyer, bundles: 2, price: 3 };
  world.act(buyRations, order);
  expect([world.get(Character, buyer).coins, world.all(Party)[0].rations - before]).toEqual([1, 10]);
  expect(() => world.act(buyRations, order)).toThrow('That costs 6 coins');
});

test('whatever is rolled, its questions run out and its neighbour links back', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const world = new MemoryStore(seededChance(seed));
      const { id } = world.act(rollSteading, { tables });
      for (let left = 3; left && world.get(Steading, id).questions?.length; left--)
        world.act(answerQuestion, { id, index: 0, yes: true });
      expect(world.get(Steading, id).questions ?? []).toEqual([]);
      const tag = tagsOf(world, id).find(({ name }) => name === 'Oath' || name === 'Trade').id;
      const made = world.act(rollLinkedSteading, { tag, tables });
      expect(world.get(SteadingTag, tag).link).toBe(made.id);
    }),
    { seed: 8, numRuns: 100 },
  );
});

test('a steading on a place with no name is still called something', () => {
  const game = new MemoryStore();
  const input = { size: 'village', place: game.act(addPlace, { type: 'steading' }).place.id };
  expect(game.act(foundSteading, input).text).toMatch(/^Steading, a village: /);
  expect(() => game.act(foundSteading, input)).toThrow('Steading has its tags already.');
});

test('a ghost town sells no rations', () => {
  const world = new MemoryStore();
  const { id } = world.act(foundSteading, { size: 'village', name: 'Oxbow' });
  world.act(edit(Steading, id, { type: 'ghost town' }, ''), undefined);
  expect(() => world.act(buyRations, { steading: id, buyer: '', bundles: 1, price: 0 })).toThrow(
    'Oxbow is a ghost town',
  );
});

test('adding a tag that a steading has leaves it with one', () => {
  const world = new MemoryStore();
  const { id } = world.act(foundSteading, { size: 'village' });
  for (const name of ['Market', 'Market']) world.act(addTag, { steading: id, name });
  expect(tagsOf(world, id).filter(({ name }) => name === 'Market')).toHaveLength(1);
});

test('the journal has a new steading’s question with its answer', () => {
  const world = new MemoryStore();
  const { id } = world.act(rollSteading, { tables, name: 'Oxbow', size: 'village', feature: 0, problem: 5 });
  expect(world.act(answerQuestion, { id, index: 0, yes: false }).text).toBe(
    'Oxbow: It fought to the end? No',
  );
});
