import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Depths } from '../../../src/dungeons/depths/records';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { mapsOf } from '../../../src/sync/exchange/rules/player-view';
import { SavedResult } from '../../../src/tools/fates/records';
import { reviseResult, rollTable } from '../../../src/tools/fates/rules/results';
import { tablesIn } from '../../../src/tools/tables/rules/registry';
import { Journey } from '../../../src/travel/journey/records';
import { endJourney } from '../../../src/travel/journey/rules/journey';
import { unusedEntriesOn, worstDangerOn } from '../../../src/travel/journey/rules/route';
import { startKuyamaJourney as setOutKuyama } from '../../../src/travel/kuyama/rules/day';
import { WildsTravel } from '../../../src/travel/wilds/records';
import { finishSafeJourney, stopJourney } from '../../../src/travel/wilds/rules/camp';
import { proposeWildsRoute, startWildsJourney } from '../../../src/travel/wilds/rules/travel';
import { AlmanacPage, PlaceTag, PreparedEntry } from '../../../src/world/almanac/records';
import {
  addPlaceTag,
  almanacPageOf,
  placeTagsText,
  prepareEntry,
  toggleTag,
  toggleUsed,
  writeAlmanacPage,
} from '../../../src/world/almanac/rules/pages';
import { placeDungeon, putOnMap } from '../../../src/world/almanac/rules/results';
import { Front, Portent } from '../../../src/world/fronts/records';
import { addFront, removeFront } from '../../../src/world/fronts/rules/fronts';
import {
  addPortent,
  allPortentsPassed,
  editPortent,
  togglePortent,
} from '../../../src/world/fronts/rules/portents';
import { addSign, signsOf } from '../../../src/world/fronts/rules/signs';
import { gmMapView, playersMapView } from '../../../src/world/map/rules/map-view';
import { removePlace } from '../../../src/world/map/rules/remove';
import { Place, World } from '../../../src/world/places/records';
import { addPlace, renamePlace } from '../../../src/world/places/rules/places';
import { Steading } from '../../../src/world/steadings/records';
import { TestParty } from '../../characters/party/test-party';

const tables = tablesIn(new MemoryStore());

/** After the abbreviated almanac of The Perilous Wilds, p. 7. */
function otthon() {
  const band = new TestParty();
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
    band.act(startWildsJourney, {
      party: band.party,
      name: '',
      days: 3,
      safe: true,
      pace: 1,
      ...ends,
      ...plan,
    }).id;
  return { band, go, region, fen, town, quarry, village, inn };
}

test('tags read in the book’s order, with one of each set', () => {
  const { band, region } = otthon();
  for (const name of ['Torrid', 'temperate', 'Holy', 'Holy']) band.act(toggleTag, { place: region, name });
  expect(placeTagsText(band, { ...band.get(Place, region), terrain: 'Human Kingdom' })).toBe(
    'Temperate, Human Kingdom, Unsafe, Lawful, Civilized',
  );
});

test('a journey has the worst danger of the lands it crosses, not of its ends', () => {
  const { band, town, quarry, village, inn } = otthon();
  const levels = [quarry, inn, village].map((to) => worstDangerOn(band, { from: town, to })?.level);
  expect(levels).toEqual(['Safe', 'Unsafe', 'Perilous']);
  expect([quarry, inn].map((to) => proposeWildsRoute(band, { from: town, to }).safe)).toEqual([true, false]);
});

test('arriving moves the party, and its time is proposed for the way back', () => {
  const { band, go, town, village, quarry } = otthon();
  band.act(finishSafeJourney, go({ from: town, to: village }, { days: 5, pace: 2 }));
  expect(band.one(World).party).toBe(village);
  expect(band.all(WildsTravel)[0].barren).toBe(true);
  expect(proposeWildsRoute(band, { from: village, to: town })).toMatchObject({ name: 'Whitestone', days: 5 });
  expect(proposeWildsRoute(band, { from: village, to: quarry }).days).toBeUndefined();
  const slow = go({ from: village, to: town }, { safe: false });
  band.act(edit(Journey, slow, { left: 0, day: 8 }, ''), undefined);
  band.act(stopJourney, slow);
  expect(proposeWildsRoute(band, { from: town, to: village }).days).toBe(7);
});

test('a journey given up moves no one and proposes nothing', () => {
  const { band, go, town, village } = otthon();
  band.act(stopJourney, go({ from: town, to: village }));
  expect(band.one(World).party).toBeUndefined();
  expect(proposeWildsRoute(band, { from: town, to: village }).days).toBeUndefined();
});

test('under Kuyama the distance is kept too', () => {
  const { band, town, village } = otthon();
  const ends = { from: town, to: village };
  band.act(setOutKuyama, { ...ends, name: '', km: 70, pace: 'foot', ground: 'safe', season: 0 });
  const [{ id }] = band.all(Journey);
  band.act(edit(Journey, id, { left: 0, day: 5 }, ''), undefined);
  band.act(endJourney, id);
  expect(band.one(World).party).toBe(village);
  expect(proposeWildsRoute(band, ends)).toMatchObject({ km: 70, days: 4 });
});

test('only unused entries along the way are offered, and a removed place takes its almanac', () => {
  const { band, region, fen, town, quarry } = otthon();
  for (const [place, text] of [
    [region, 'Toll'],
    [region, 'Wolves'],
    [fen, 'Bogbeast'],
  ])
    band.act(prepareEntry, { place, text, sort: 'danger', tables });
  band.act(prepareEntry, { place: region, sort: 'discovery', tables });
  band.act(toggleUsed, band.all(PreparedEntry)[0].id);
  expect(unusedEntriesOn(band, { from: town, to: quarry }, 'danger').map(({ text }) => text)).toEqual([
    'Wolves',
  ]);
  band.act(writeAlmanacPage, { place: region, notes: 'The king is dead' });
  band.act(removePlace, region);
  expect([AlmanacPage, PlaceTag, PreparedEntry].flatMap((kind) => band.where(kind, 'place', region))).toEqual(
    [],
  );
});

test('any result goes on the map named, a steading living and a dungeon playable', () => {
  const ids = [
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
    fc.property(fc.constantFrom(...ids), fc.string(), (table, seed) => {
      const world = new MemoryStore(seededChance(seed));
      const { id } = world.act(rollTable, { tables, table: `wilds/${table}` });
      const { place } = world.act(putOnMap, { id, tables });
      expect(() => world.act(putOnMap, { id, tables })).toThrow('is on the map already');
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
  const dooms = world
    .all(Portent)
    .map(({ id }) => world.act(togglePortent, id) && allPortentsPassed(world, { front }));
  expect(dooms).toEqual([false, true]);
  world.act(removeFront, front);
  expect([world.all(Portent), signsOf(world, front), world.all(Place)]).toEqual([[], [], [place]]);
});

function rolled(table) {
  const world = new MemoryStore(seededChance('map'));
  const { id } = world.act(rollTable, { tables, table: `wilds/${table}` });
  return {
    world,
    id,
    revise: (path, revision) => world.act(reviseResult, { tables, id, path, revision }),
    put: () => world.act(putOnMap, { id, tables }).place,
  };
}

test('typed lines and a kept note go on the map with a steading', () => {
  const { world, id, revise, put } = rolled('steading');
  const { children } = world.get(SavedResult, id).line;
  for (const [part, text] of Object.entries({ name: 'Oxbow', problem: 'The mill is haunted' }))
    revise([children.findIndex(({ key }) => key === part)], { how: 'type', text });
  world.act(edit(SavedResult, id, { kept: true, note: 'Hilda was born here' }, ''), undefined);
  const place = put();
  expect(place.name).toBe('Oxbow');
  expect(almanacPageOf(world, place.id)).toMatchObject({
    details: expect.stringMatching(/^[^\n]*: The mill is haunted$/),
    notes: 'Hilda was born here',
  });
});

test('what a typed name loses is kept in the details', () => {
  const { world, revise, put } = rolled('place-name');
  revise([], { how: 'type', text: 'Oxbow (ask the miller)' });
  expect(almanacPageOf(world, put().id).details).toContain('Oxbow (ask the miller)');
});

test('a result goes on the map again only when its place is gone, or it is rolled afresh', () => {
  const { world, revise, put } = rolled('place-name');
  world.act(removePlace, put().id);
  put();
  revise([], { how: 'type', text: 'Oxbow' });
  expect(put).toThrow('is on the map already');
  revise([], { how: 'roll' });
  put();
  expect(world.all(Place)).toHaveLength(2);
});

test('a dungeon has one place', () => {
  const { world, put } = rolled('dungeon');
  const { dungeon } = put();
  expect(() => world.act(placeDungeon, dungeon)).toThrow('is on the map already');
});

test('typing a tag that a place has leaves it there', () => {
  const { band, town } = otthon();
  expect(() => band.act(addPlaceTag, { place: town, name: ' SAFE' })).toThrow('has the tag Safe already');
  band.act(addPlaceTag, { place: town, name: 'walled' });
  expect(placeTagsText(band, band.get(Place, town))).toBe('Safe, Walled');
});

function fen() {
  const world = new MemoryStore();
  world.act(addFront, 'The Fen rises');
  return { world, front: world.all(Front)[0].id };
}

test('an edited portent keeps its turn and its tick', () => {
  const { world, front } = fen();
  for (const text of ['Wells suor', 'Dykes break']) world.act(addPortent, { front, text });
  const [{ id }] = world.all(Portent);
  world.act(togglePortent, id);
  world.act(editPortent, { id, text: 'Wells sour' });
  expect(world.all(Portent)).toMatchObject([{ text: 'Wells sour', passed: true }, { text: 'Dykes break' }]);
});

test.each([
  ['a new sign', ''],
  ['a sign of format 1', 'The Fen rises'],
  ['one whose front was renamed', 'The Fen stirs'],
])('%s does not tell the players its front', (_, name) => {
  const { world, front } = fen();
  const { id } = world.act(addSign, front).place;
  world.act(edit(Place, id, { name, hidden: undefined }, ''), undefined);
  expect(gmMapView(world, '').places[0].name).toMatch(/^The Fen/);
  expect(playersMapView(world, '').places).toMatchObject([{ id, name: '' }]);
  expect(JSON.stringify(mapsOf(world))).not.toContain('Fen');
  world.act(removeFront, front);
  expect(playersMapView(world, '').places).toMatchObject([{ id, name: '' }]);
});

test('the players see a name that the GM gave a sign, unless it is a front’s', () => {
  const { world, front } = fen();
  const { id } = world.act(addSign, front).place;
  world.act(edit(Place, id, { hidden: undefined }, ''), undefined);
  const seen = ['Sour wells', 'the fen rises'].map(
    (name) => world.act(renamePlace, { id, name }) && playersMapView(world, '').places[0].name,
  );
  expect(seen).toEqual(['Sour wells', '']);
});
