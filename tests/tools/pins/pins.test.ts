import { expect, test } from 'vitest';
import { itemsByKey, searchItemsIn } from '../../../src/app/catalogue/search-items';
import { edit, keyOf } from '../../../src/engine';
import { MemoryStore } from '../../../src/engine/memory-store';
import { pinnedKeys, togglePin } from '../../../src/tools/pins/rules/pins';
import { Place } from '../../../src/world/places/records';
import { addPlace } from '../../../src/world/places/rules/places';

const pinnedTitles = (game) => [...itemsByKey(game, pinnedKeys(game)).values()].map(({ title }) => title);

test('a pin goes on and off', () => {
  const game = new MemoryStore();
  const volley = { key: 'move:dw/volley', title: 'Volley' };
  expect(game.act(togglePin, volley).text).toBe('Pinned Volley');
  expect(pinnedTitles(game)).toEqual(['Volley']);
  expect(game.act(togglePin, volley).text).toBe('Unpinned Volley');
  expect(pinnedKeys(game)).toEqual([]);
});

test('a table’s pin from format 1 is still a pin', () => {
  const game = new MemoryStore();
  game.records.set('p1', { id: 'p1', kind: 'table-pin', campaign: '', table: 'wilds/danger' });
  expect(pinnedTitles(game)).toEqual(['Danger']);
});

test('a pin outlasts a change of name', () => {
  const game = new MemoryStore();
  const { place } = game.act(addPlace, { type: 'site', name: 'Old Well' });
  const item = searchItemsIn(game).find(({ title }) => title === 'Old Well');
  game.act(togglePin, { key: keyOf(item), title: item.title });
  game.act(edit(Place, place.id, { name: 'Dry Well' }, 'Renamed'));
  expect(pinnedTitles(game)).toEqual(['Dry Well']);
});

test('all that the books hold has a key of its own, which fits a pin', () => {
  const keys = searchItemsIn(new MemoryStore()).map(keyOf).sort();
  expect(keys.filter((key, at) => key === keys[at + 1] || key.length > 120)).toEqual([]);
});
