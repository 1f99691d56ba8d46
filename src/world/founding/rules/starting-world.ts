import type { Outcome } from '../../../engine/action';
import { automaticChance, type Chance, pickOne, shuffled } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import { range } from '../../../engine/numbers';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import type { TableRegistry } from '../../../engine/tables/table';
import { Place, type Point, type WayType } from '../../map/records';
import { apart, blobAround, middleOf } from '../../map/rules/geometry';
import { addPlace, addWay, moveParty, movePlace, titleOf } from '../../map/rules/places';
import { rollSteading } from '../../steadings/rules/found';
import { addTag, steadingAt, tagsOf } from '../../steadings/rules/steadings';
import { homeOf } from '../../village/rules/village';
import { closeGuide } from './guide';
import { MIDDLE, toward, winding } from './lines';
import { nameFor } from './names';

export const isUncharted = (records: Records): boolean =>
  !records.where(Place, 'map', '').some(({ type }) => type === 'region');

/** Each seed gets the ground nearest to it. One ripple bends all the borders, so neighbors still meet. */
function borders(seeds: Point[], phase: number): Point[][] {
  const ripple = (along: number): number =>
    20 * Math.sin(along / 75 + phase) + 8 * Math.sin(along / 29 + phase * 3);
  return seeds.map((seed) =>
    range(0, 39).map((step) => {
      const owns = (spot: Point): boolean =>
        (spot.x - 500) ** 4 + (spot.y - 500) ** 4 < 465 ** 4 &&
        seeds.every((other) => apart(other, spot) >= apart(seed, spot));
      let reach = 0;
      while (owns(toward(seed, step / 40, reach + 3))) reach += 3;
      const { x, y } = toward(seed, step / 40, reach);
      return { x: x + ripple(y), y: y + ripple(x) };
    }),
  );
}

/** A heartland ringed by six regions, with a river from the mountains to the water opposite. */
export function rollWorld(draft: Draft, shelf: TableRegistry, dice: Chance): Outcome {
  if (!isUncharted(draft)) refuse('The map has regions already.');
  const chance = automaticChance(dice);
  const turn = chance.fraction();
  const seeds = [
    ...range(0, 5).map((at) =>
      toward(MIDDLE, turn + (at + chance.fraction() * 0.4) / 6, 300 + 70 * chance.fraction()),
    ),
    MIDDLE,
  ];
  const [a, b, c, d] = shuffled(chance, ['forest', 'hills', 'swamp', pickOne(chance, ['desert', 'forest'])]);
  const named = (type: string, terrain?: string): { name: string } => {
    const rolled = nameFor(type, shelf, chance, terrain);
    return draft.all(Place).some(({ name }) => name === rolled.name) && chance.fraction() < 0.99
      ? named(type, terrain)
      : rolled;
  };
  const regions = borders(seeds, turn * 50).map(
    (outline, at) =>
      addPlace(draft, {
        type: 'region',
        outline,
        ...named('region', ['mountains', a, b, 'water', c, d, 'plains'][at]),
      }).place,
  );
  // Above or below the region's own name.
  const spot = (at: number, side: number): Point => {
    const { x, y } = regions[at] as Place;
    return { x: x + (chance.fraction() - 0.5) * 70 + (500 - x) / 12, y: y + side * 80 };
  };
  const settle = (at: number, type: 'village' | 'town' | 'keep'): Place => {
    const { place } = addPlace(draft, { type: 'steading', ...spot(at, 1), ...named('steading') });
    rollSteading(draft, { shelf, place: place.id, size: type, feature: chance.die(12) }, chance);
    return place;
  };
  const home = homeOf(draft)?.place;
  if (home) movePlace(draft, { id: home, to: spot(6, 1) });
  const start = home ? draft.get(Place, home) : settle(6, 'village');
  const [town, keep, hamlet] = [settle(2, 'town'), settle(5, 'keep'), settle(4, 'village')];
  const sites = [0, 1, 2, 5].map(
    (at) => addPlace(draft, { type: 'site', ...spot(at, at < 2 ? 1 : -1), ...named('site') }).place,
  );
  addPlace(draft, { type: 'area', outline: blobAround(spot(3, 1), 42), ...named('area', 'hills') });

  for (const [from, name, to] of [
    [start, 'Oath', keep],
    [hamlet, 'Oath', keep],
    [keep, 'Trade', town],
    [town, 'Trade', start],
    [town, 'Trade', keep],
  ] as const) {
    const [steading = '', link] = [from, to].map(({ id }) => steadingAt(draft, id)?.id);
    addTag(draft, {
      id: tagsOf(draft, steading).find((tag) => tag.name === name && tag.hint && !tag.argument && !tag.link)
        ?.id,
      steading,
      name,
      link,
    });
  }
  const way = (type: WayType, stops: Point[], name = ''): unknown =>
    addWay(draft, { type, name, points: winding(stops, chance, type === 'river' ? 0.22 : 0.13) });
  const mouth = middleOf([regions[3], regions[3], start] as Point[]);
  const bank = { x: start.x + 20, y: start.y - 20 };
  way('river', [spot(0, -0.5), bank, mouth], `River ${named('steading').name}`);
  way('river', [spot(1, -0.5), bank]);
  for (const end of [town, keep, hamlet]) way('road', [start, end]);
  for (const site of sites.slice(0, 3))
    way('path', [[start, town, keep].sort((p, q) => apart(p, site) - apart(q, site))[0] as Place, site]);
  moveParty(draft, start.id);
  closeGuide(draft, '');
  return { text: `Rolled a world around ${titleOf(start)}` };
}
