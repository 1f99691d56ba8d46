import { expect, test } from 'vitest';
import { MemoryStore } from '../../../src/engine/memory-store';
import { PreparedEntry } from '../../../src/world/almanac/records';
import { addExampleAlmanac } from '../../../src/world/almanac/rules/examples';
import { placeAndParents, placeTagsText } from '../../../src/world/almanac/rules/pages';
import { Place } from '../../../src/world/places/records';

test('Otthon is nested and tagged as in the book, and is added once', () => {
  const world = new MemoryStore();
  world.act(addExampleAlmanac, 'Otthon');
  const named = (name) => world.all(Place).find((place) => place.name === name);
  const chain = (name) => placeAndParents(world, named(name).id).map((place) => place.name);
  expect(world.all(Place)).toHaveLength(10);
  expect(chain('Whitestone Keep')).toEqual(['Whitestone Keep', 'Whitestone', 'County Lazlo', 'Otthon']);
  expect(chain('Bogbeast Burrow')).toEqual(['Bogbeast Burrow', 'The Fell-Fen', 'Otthon']);
  expect(chain('Heartwood')).toEqual(['Heartwood', 'Otthon']);
  expect(placeTagsText(world, named('County Lazlo'))).toBe(
    'Farmland, Safe, Lawful, Civilized, Resource (marble)',
  );
  expect(() => world.act(addExampleAlmanac, 'Otthon')).toThrow('already');
});

test('Chalkwood Downs has seven Discoveries and three Dangers', () => {
  const world = new MemoryStore();
  const { id } = world.act(addExampleAlmanac, 'Chalkwood Downs');
  const sorts = world.where(PreparedEntry, 'place', id).map(({ sort }) => sort);
  expect(sorts).toEqual([...Array(7).fill('discovery'), ...Array(3).fill('danger')]);
  expect(placeTagsText(world, world.get(Place, id))).toBe('Temperate, Wooded Highland, Perilous, Neutral');
});
