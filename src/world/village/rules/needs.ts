import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import type { IconName } from '../../../engine/icon-name';
import { range } from '../../../engine/numbers';
import type { Records } from '../../../engine/records';
import { Tale } from '../../founding/records';
import { playing } from '../../founding/rules/guide';
import { MIDDLE, toward } from '../../founding/rules/lines';
import { Place, Way } from '../../map/records';
import { apart, offLine } from '../../map/rules/geometry';
import { addPlace, addWay } from '../../map/rules/places';
import { steadingAt, tagsOf } from '../../steadings/rules/steadings';

export interface Need {
  name: string;
  met: boolean;
  /** A wall has none. */
  icon?: IconName;
  who?: string;
}

/** The last of each is the tag that suggests it. */
const STRUCTURES: [string, IconName, RegExp, string?][] = [
  ['Market', 'gi:basket', /market|square/i],
  ['Hall', 'gi:crown', /hall|council|reeve|magistrate|chief/i],
  ['Shrine', 'gi:holy-symbol', /shrine|temple|chapel|church/i],
  ['Wizard’s tower', 'gi:pointy-hat', /wizard/i, 'Personage'],
  ['Holy ground', 'gi:rune-stone', /holy|sacred/i, 'Divine'],
  ['Trading post', 'gi:two-coins', /trad/i, 'Trade'],
  ['Storehouse', 'gi:barrel', /store|granary|barn/i, 'Resource'],
];

/** The book's checklist, then a home for each villager. */
export function needsOf(records: Records, map: string): Need[] {
  const steading = steadingAt(records, map);
  const tags: string[] = tagsOf(records, steading?.id ?? '').map(({ name }) => name);
  const places = records.where(Place, 'map', map);
  const homes = records
    .all(Tale)
    .filter(({ type, place }) => type === 'home' && places.some(({ id }) => id === place));
  return [
    ...STRUCTURES.filter(([, , , tag]) => !tag || tags.includes(tag)).map(([name, icon, like]) => ({
      name,
      icon,
      met: places.some((place) => place.icon === icon || like.test(place.name)),
    })),
    ...(steading?.defenses
      ? [{ name: 'Palisade', met: records.where(Way, 'map', map).some(({ type }) => type === 'wall') }]
      : []),
    ...playing(records).map(
      ({ name: who }): Need => ({
        name: `${who.slice(0, 70)}’s home`,
        icon: 'gi:hut',
        who,
        met: homes.some((home) => home.who === who),
      }),
    ),
  ];
}

/** On the clearest ground within `reach` of the middle, off the roads and the water. Labels need width. */
export function raise(
  draft: Draft,
  map: string,
  name: string,
  icon: IconName,
  reach: number,
  chance: Chance,
): Place {
  const [places, ways] = [draft.where(Place, 'map', map), draft.where(Way, 'map', map)];
  const spots = range(1, 80).map(() => {
    const spot = toward(MIDDLE, chance.fraction(), reach * Math.sqrt(chance.fraction()));
    const room = Math.min(
      130,
      ...places.map(({ x, y }) => Math.hypot((x - spot.x) * 0.6, y - spot.y)),
      ...ways.map(({ points }) => 2.5 * offLine(points, spot)),
    );
    return { spot, room: room - apart(spot, MIDDLE) / 50 };
  });
  return addPlace(draft, {
    map,
    type: 'building',
    name,
    icon,
    ...spots.sort((a, b) => b.room - a.room)[0]?.spot,
  }).place;
}

/** Adds the one named, or all that is missing. */
export function meetNeeds(
  draft: Draft,
  { map, only }: { map: string; only?: string },
  chance: Chance,
): Outcome {
  for (const { name, met, icon, who } of needsOf(draft, map)) {
    if (met || (only && only !== name)) continue;
    if (icon) {
      const { id } = raise(draft, map, name, icon, who ? 370 : name === 'Market' ? 130 : 270, chance);
      if (who) draft.add(Tale, { place: id, type: 'home', who, text: '' });
    } else {
      const ring = range(0, 17).map((step) => toward(MIDDLE, step / 18, 410 + 20 * chance.fraction()));
      addWay(draft, { map, type: 'wall', name, points: [...ring, ...ring.slice(0, 1)] });
    }
  }
  return { text: `${only ?? 'All that was missing'} is on the map` };
}
