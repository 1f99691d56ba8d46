import type { Draft, Outcome, Records, TableRegistry } from '../../../engine';
import {
  automaticChance,
  type Chance,
  distanceBetween,
  type Point,
  pickOne,
  range,
  refuse,
  shuffled,
} from '../../../engine';
import { Place, type WayType } from '../../places/records';
import { blobAround, centreOf, MAP_CENTRE, pointFrom } from '../../places/rules/geometry';
import { addPlace, addWay, moveParty, movePlace, placeTitle } from '../../places/rules/places';
import { rollSteading } from '../../steadings/rules/found';
import { addTag, steadingAt, tagsOf } from '../../steadings/rules/steadings';
import { closeGuide } from './guide';
import { homeVillageOf } from './home-village';
import { windingLine } from './lines';
import { rollNameFor } from './names';

export const hasNoRegions = (records: Records): boolean =>
  !records.where(Place, 'map', '').some(({ type }) => type === 'region');

/** Each seed gets the ground nearest to it. One ripple bends all the borders, so neighbors still meet. */
function regionOutlines(seeds: Point[], phase: number): Point[][] {
  const ripple = (along: number): number =>
    20 * Math.sin(along / 75 + phase) + 8 * Math.sin(along / 29 + phase * 3);
  return seeds.map((seed) =>
    range(0, 39).map((step) => {
      const owns = (spot: Point): boolean =>
        (spot.x - 500) ** 4 + (spot.y - 500) ** 4 < 465 ** 4 &&
        seeds.every((other) => distanceBetween(other, spot) >= distanceBetween(seed, spot));
      let radius = 0;
      while (owns(pointFrom(seed, step / 40, radius + 3))) radius += 3;
      const { x, y } = pointFrom(seed, step / 40, radius);
      return { x: x + ripple(y), y: y + ripple(x) };
    }),
  );
}

/** A central region ringed by six regions, with a river from the mountains to the water opposite. */
export function rollWorld(draft: Draft, tables: TableRegistry, dice: Chance): Outcome {
  if (!hasNoRegions(draft)) refuse('The map has regions already.');
  const chance = automaticChance(dice);
  const turn = chance.fraction();
  const seeds = [
    ...range(0, 5).map((index) =>
      pointFrom(MAP_CENTRE, turn + (index + chance.fraction() * 0.4) / 6, 300 + 70 * chance.fraction()),
    ),
    MAP_CENTRE,
  ];
  const [a, b, c, d] = shuffled(chance, ['forest', 'hills', 'swamp', pickOne(chance, ['desert', 'forest'])]);
  const uniqueName = (type: string, terrain?: string): { name: string } => {
    const rolled = rollNameFor(type, tables, chance, terrain);
    return draft.all(Place).some(({ name }) => name === rolled.name) && chance.fraction() < 0.99
      ? uniqueName(type, terrain)
      : rolled;
  };
  const regions = regionOutlines(seeds, turn * 50).map(
    (outline, index) =>
      addPlace(draft, {
        type: 'region',
        outline,
        ...uniqueName('region', ['mountains', a, b, 'water', c, d, 'plains'][index]),
      }).place,
  );
  // Above or below the region's own name.
  const spotIn = (index: number, side: number): Point => {
    const { x, y } = regions[index] as Place;
    return { x: x + (chance.fraction() - 0.5) * 70 + (500 - x) / 12, y: y + side * 80 };
  };
  const addSteading = (index: number, type: 'village' | 'town' | 'keep'): Place => {
    const { place } = addPlace(draft, { type: 'steading', ...spotIn(index, 1), ...uniqueName('steading') });
    rollSteading(draft, { tables, place: place.id, size: type, feature: chance.die(12) }, chance);
    return place;
  };
  const home = homeVillageOf(draft)?.place;
  if (home) movePlace(draft, { id: home, to: spotIn(6, 1) });
  const start = home ? draft.get(Place, home) : addSteading(6, 'village');
  const [town, keep, hamlet] = [addSteading(2, 'town'), addSteading(5, 'keep'), addSteading(4, 'village')];
  const sites = [0, 1, 2, 5].map(
    (index) =>
      addPlace(draft, { type: 'site', ...spotIn(index, index < 2 ? 1 : -1), ...uniqueName('site') }).place,
  );
  addPlace(draft, { type: 'area', outline: blobAround(spotIn(3, 1), 42), ...uniqueName('area', 'hills') });

  for (const [from, name, to] of [
    [start, 'Oath', keep],
    [hamlet, 'Oath', keep],
    [keep, 'Trade', town],
    [town, 'Trade', start],
    [town, 'Trade', keep],
  ] as const) {
    const [steading = '', link] = [from, to].map(({ id }) => steadingAt(draft, id)?.id);
    const unnamed = tagsOf(draft, steading).find(
      (tag) => tag.name === name && tag.hint && !tag.argument && !tag.link,
    );
    addTag(draft, { id: unnamed?.id, steading, name, link });
  }
  const addWindingWay = (type: WayType, stops: Point[], name = ''): unknown =>
    addWay(draft, { type, name, points: windingLine(stops, chance, type === 'river' ? 0.22 : 0.13) });
  const riverMouth = centreOf([regions[3], regions[3], start] as Point[]);
  const bank = { x: start.x + 20, y: start.y - 20 };
  addWindingWay('river', [spotIn(0, -0.5), bank, riverMouth], `River ${uniqueName('steading').name}`);
  addWindingWay('river', [spotIn(1, -0.5), bank]);
  for (const end of [town, keep, hamlet]) addWindingWay('road', [start, end]);
  for (const site of sites.slice(0, 3))
    addWindingWay('path', [
      [start, town, keep].sort((p, q) => distanceBetween(p, site) - distanceBetween(q, site))[0] as Place,
      site,
    ]);
  moveParty(draft, start.id);
  closeGuide(draft, '');
  return { text: `Rolled a world around ${placeTitle(start)}` };
}
