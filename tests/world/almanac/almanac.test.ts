import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Depths } from '../../../src/dungeons/depths/records';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Roller } from '../../../src/engine/tables/roller';
import { tablesIn } from '../../../src/tools/tables/registry';
import { Journey } from '../../../src/travel/journey/records';
import { endJourney } from '../../../src/travel/journey/rules/journey';
import { dangerOn, preparedOn } from '../../../src/travel/journey/rules/route';
import { setOut as setOutKuyama } from '../../../src/travel/kuyama/rules/day';
import { Trek } from '../../../src/travel/wilds/records';
import { arrive, stop } from '../../../src/travel/wilds/rules/camp';
import { proposeTrek, setOut } from '../../../src/travel/wilds/rules/trek';
import { Front, Page, PlaceTag, Portent, Prepared } from '../../../src/world/almanac/records';
import {
  addFront,
  addPortent,
  addSign,
  doomed,
  removeFront,
  signsOf,
  togglePortent,
} from '../../../src/world/almanac/rules/fronts';
import { prepare, tagLine, toggleTag, toggleUsed, writePage } from '../../../src/world/almanac/rules/pages';
import { putOnMap } from '../../../src/world/almanac/rules/results';
import { Place, World } from '../../../src/world/map/records';
import { addPlace, removePlace } from '../../../src/world/map/rules/places';
import { Steading } from '../../../src/world/steadings/records';
import { Band } from '../../characters/party/band';

const shelf = tablesIn(new MemoryStore());

/** After the abbreviated almanac of The Perilous Wilds, p. 7. */
function otthon() {
  const band = new Band();
  band.join('Hilda');
  const add = (type, name, within, ...tags) => {
    const { id } = band.act(addPlace, { type, name }).place;
    for (const tag of tags) band.act(toggleTag, { place: id, name: tag });
    homes.push([id, within]);
    return id;
  };
  const homes = [];
  const region = add('region', 'Otthon', undefined, 'Civilized', 'Lawful', 'Unsafe');
  const county = add('area', 'County Lazlo', region, 'Safe');
  const fen = add('area', 'The Fell-Fen', region, 'Perilous', 'Barren');
  const town = add('steading', 'Whitestone', county, 'Safe');
  const quarry = add('site', 'Quarry', county, 'Perilous');
  const village = add('steading', 'Fenkin Village', fen);
  const inn = add('site', 'Inn', region, 'Safe');
  for (const [id, within] of homes) band.act(edit(Place, id, { within }, ''), undefined);
  const go = (ends, plan = {}) =>
    band.act(setOut, { party: band.party, name: '', days: 3, safe: true, pace: 1, ...ends, ...plan }).id;
  return { band, go, region, fen, town, quarry, village, inn };
}

test('tags read in the book’s order, with one of each set', () => {
  const { band, region } = otthon();
  for (const name of ['Torrid', 'temperate', 'Holy', 'Holy']) band.act(toggleTag, { place: region, name });
  expect(tagLine(band, { ...band.get(Place, region), terrain: 'Human Kingdom' })).toBe(
    'Temperate, Human Kingdom, Unsafe, Lawful, Civilized',
  );
});

test('a journey has the worst danger of the lands it crosses, not of its ends', () => {
  const { band, town, quarry, village, inn } = otthon();
  const levels = [quarry, inn, village].map((to) => dangerOn(band, { from: town, to })?.level);
  expect(levels).toEqual(['Safe', 'Unsafe', 'Perilous']);
  expect([quarry, inn].map((to) => proposeTrek(band, { from: town, to }).safe)).toEqual([true, false]);
});

test('arriving moves the party, and its time is proposed for the way back', () => {
  const { band, go, town, village, quarry } = otthon();
  band.act(arrive, go({ from: town, to: village }, { days: 5, pace: 2 }));
  expect(band.one(World).party).toBe(village);
  expect(band.all(Trek)[0].barren).toBe(true);
  expect(proposeTrek(band, { from: village, to: town })).toMatchObject({ name: 'Whitestone', days: 5 });
  expect(proposeTrek(band, { from: village, to: quarry }).days).toBeUndefined();
  const slow = go({ from: village, to: town }, { safe: false });
  band.act(edit(Journey, slow, { left: 0, day: 8 }, ''), undefined);
  band.act(stop, slow);
  expect(proposeTrek(band, { from: town, to: village }).days).toBe(7);
});

test('a journey given up moves no one and proposes nothing', () => {
  const { band, go, town, village } = otthon();
  band.act(stop, go({ from: town, to: village }));
  expect(band.one(World).party).toBeUndefined();
  expect(proposeTrek(band, { from: town, to: village }).days).toBeUndefined();
});

test('under Kuyama the distance is kept too', () => {
  const { band, town, village } = otthon();
  const ends = { from: town, to: village };
  band.act(setOutKuyama, { ...ends, name: '', km: 70, pace: 'foot', ground: 'safe', season: 0 });
  const [{ id }] = band.all(Journey);
  band.act(edit(Journey, id, { left: 0, day: 5 }, ''), undefined);
  band.act(endJourney, id);
  expect(band.one(World).party).toBe(village);
  expect(proposeTrek(band, ends)).toMatchObject({ km: 70, days: 4 });
});

test('only unused entries along the way are offered, and a removed place takes its almanac', () => {
  const { band, region, fen, town, quarry } = otthon();
  for (const [place, text] of [
    [region, 'Toll'],
    [region, 'Wolves'],
    [fen, 'Bogbeast'],
  ])
    band.act(prepare, { place, text, sort: 'danger', shelf });
  band.act(prepare, { place: region, sort: 'discovery', shelf });
  band.act(toggleUsed, band.all(Prepared)[0].id);
  expect(preparedOn(band, { from: town, to: quarry }, 'danger').map(({ text }) => text)).toEqual(['Wolves']);
  band.act(writePage, { place: region, notes: 'The king is dead' });
  band.act(removePlace, region);
  expect([Page, PlaceTag, Prepared].flatMap((kind) => band.where(kind, 'place', region))).toEqual([]);
});

test('any result goes on the map named, a steading living and a dungeon playable', () => {
  const tables = [
    'discovery',
    'discovery/structure',
    'danger',
    'steading',
    'steading-name',
    'place-name',
    'region-name',
    'dungeon',
  ];
  fc.assert(
    fc.property(fc.constantFrom(...tables), fc.string(), (table, seed) => {
      const world = new MemoryStore();
      const line = new Roller(shelf, seededChance(seed)).roll(`wilds/${table}`);
      const { place } = world.act(putOnMap, { line, shelf });
      expect(place.name).toMatch(/^[^(){}]+$/);
      if (table.startsWith('steading')) expect(place.type).toBe('steading');
      expect(world.all(Steading).length).toBe(Number(place.type === 'steading'));
      expect(world.all(Depths)[0]?.id).toBe(place.dungeon);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a doom is at hand after the last portent, and signs outlast their front', () => {
  const world = new MemoryStore();
  world.act(addFront, 'The Fen rises');
  const [{ id: front }] = world.all(Front);
  for (const text of ['Wells sour', 'Dykes break']) world.act(addPortent, { front, text });
  const { place } = world.act(addSign, front);
  expect(signsOf(world, front)).toEqual([place]);
  const dooms = world.all(Portent).map(({ id }) => world.act(togglePortent, id) && doomed(world, front));
  expect(dooms).toEqual([false, true]);
  world.act(removeFront, front);
  expect([world.all(Portent), signsOf(world, front), world.all(Place)]).toEqual([[], [], [place]]);
});
