import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../../src/engine/memory-store';
import { drawOnMap } from '../../../src/world/map/rules/drawing';
import { hitTest } from '../../../src/world/map/rules/hit-test';
import { layOutLabels } from '../../../src/world/map/rules/labels';
import { gmMapView, playersMapView } from '../../../src/world/map/rules/map-view';
import { removePlace } from '../../../src/world/map/rules/remove';
import { Place, Way, World } from '../../../src/world/places/records';
import { addPlace, addWay, moveParty } from '../../../src/world/places/rules/places';

const square = (from: number, to: number) => [
  { x: from, y: from },
  { x: to, y: from },
  { x: to, y: to },
  { x: from, y: to },
];

test('a place lies in the smallest land around it, as lands come, move and go', () => {
  const world = new MemoryStore();
  const site = world.act(addPlace, { type: 'site', x: 250, y: 250 }).place.id;
  const within = () => world.get(Place, site).within;
  const area = world.act(addPlace, { type: 'area', outline: square(200, 300) }).place.id;
  const region = world.act(addPlace, { type: 'region', outline: square(100, 600) }).place.id;
  expect([within(), world.get(Place, area).within]).toEqual([area, region]);
  expect([252, 290, 500, 900].map((x) => hitTest(gmMapView(world, ''), { x, y: 250 }, 1))).toEqual([
    site,
    area,
    region,
    undefined,
  ]);
  world.act(drawOnMap, { map: '', tool: 'move', id: area, points: [{ x: 450, y: 450 }] });
  expect(world.get(Place, area).outline).toEqual(square(400, 500));
  expect(within()).toBe(region);
  world.act(removePlace, region);
  expect(within()).toBeUndefined();
});

test('a village takes its own map with it, and the party in its inn shows on both maps', () => {
  const world = new MemoryStore();
  const map = world.act(addPlace, { type: 'steading', x: 10, y: 20 }).place.id;
  world.act(moveParty, world.act(addPlace, { map, type: 'building', x: 30, y: 40 }).place.id);
  world.act(addWay, { map, type: 'wall', points: square(0, 90) });
  expect([gmMapView(world, '').party, gmMapView(world, map).party]).toEqual([
    { x: 10, y: 20 },
    { x: 30, y: 40 },
  ]);
  world.act(removePlace, map);
  expect([world.all(Place), world.all(Way), world.one(World).party]).toEqual([[], [], undefined]);
});

test('the players get nothing hidden, and no field that is not listed', () => {
  const world = new MemoryStore();
  const map = world.act(addPlace, { type: 'steading', name: 'secret', hidden: true }).place.id;
  world.act(addPlace, { map, type: 'building', name: 'secret' });
  world.act(addPlace, { type: 'dungeon', name: 'Barrow', dungeon: 'secret' });
  world.act(addWay, { type: 'path', name: 'secret', points: square(0, 90), hidden: true });
  expect(playersMapView(world, '').places.map(({ name }) => name)).toEqual(['Barrow']);
  expect(JSON.stringify([playersMapView(world, ''), playersMapView(world, map)])).not.toContain('secret');
});

test('at any zoom every place is marked and no two labels overlap', () => {
  const coordinate = fc.integer({ min: 300, max: 700 });
  const sites = fc.array(
    fc.record({ x: coordinate, y: coordinate, name: fc.string({ minLength: 1, maxLength: 80 }) }),
    { minLength: 1, maxLength: 40, size: 'max' },
  );
  fc.assert(
    fc.property(sites, fc.constantFrom(0.25, 1, 3), (all, unit) => {
      const world = new MemoryStore();
      for (const site of all) world.act(addPlace, { type: 'site', ...site });
      const { icons, dots, labels } = layOutLabels(gmMapView(world, ''), unit);
      expect(icons.length + dots.length).toBe(all.length);
      if (unit < 1) expect(labels.length).toBeGreaterThan(0);
      const piled = labels.filter((a) =>
        labels.some(
          (b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height,
        ),
      );
      expect(piled).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
