import { activeCharacters } from '../../../characters';
import {
  type Chance,
  type Draft,
  distanceBetween,
  type IconName,
  type Outcome,
  type Records,
  range,
} from '../../../engine';
import { Place, Way } from '../../places/records';
import { distanceToLine, MAP_CENTRE, pointFrom } from '../../places/rules/geometry';
import { addPlace, addWay } from '../../places/rules/places';
import { steadingAt, tagsOf } from '../../steadings/rules/steadings';
import { PlaceStory } from '../records';

export interface ChecklistItem {
  name: string;
  met: boolean;
  /** A wall has none. */
  icon?: IconName;
  owner?: Pick<PlaceStory, 'who' | 'person'>;
}

/** One with a tag is needed only by a village that has the tag. */
const STRUCTURES: [name: string, icon: IconName, namePattern: RegExp, tag?: string][] = [
  ['Market', 'gi:basket', /market|square/i],
  ['Hall', 'gi:crown', /hall|council|reeve|magistrate|chief/i],
  ['Shrine', 'gi:holy-symbol', /shrine|temple|chapel|church/i],
  ['Wizard’s tower', 'gi:pointy-hat', /wizard/i, 'Personage'],
  ['Holy ground', 'gi:rune-stone', /holy|sacred/i, 'Divine'],
  ['Trading post', 'gi:two-coins', /trad/i, 'Trade'],
  ['Storehouse', 'gi:barrel', /store|granary|barn/i, 'Resource'],
];

/** The book's checklist, then a home for each villager. */
export function checklistOf(records: Records, map: string): ChecklistItem[] {
  const steading = steadingAt(records, map);
  const tags: string[] = tagsOf(records, steading?.id ?? '').map(({ name }) => name);
  const places = records.where(Place, 'map', map);
  const homes = records
    .all(PlaceStory)
    .filter(({ type, place }) => type === 'home' && places.some(({ id }) => id === place));
  return [
    ...STRUCTURES.filter(([, , , tag]) => !tag || tags.includes(tag)).map(([name, icon, namePattern]) => ({
      name,
      icon,
      met: places.some((place) => place.icon === icon || namePattern.test(place.name)),
    })),
    ...(steading?.defenses
      ? [{ name: 'Palisade', met: records.where(Way, 'map', map).some(({ type }) => type === 'wall') }]
      : []),
    ...activeCharacters(records).map(
      ({ id, name: who }): ChecklistItem => ({
        name: `${who.slice(0, 70)}’s home`,
        icon: 'gi:hut',
        owner: { who, person: id },
        met: homes.some((home) => (home.person ? home.person === id : home.who === who)),
      }),
    ),
  ];
}

/** Uses the clearest spot within `radius` of the middle, off roads and water, with extra width for labels. */
export function addBuilding(
  draft: Draft,
  map: string,
  name: string,
  icon: IconName,
  radius: number,
  chance: Chance,
): Place {
  const [places, ways] = [draft.where(Place, 'map', map), draft.where(Way, 'map', map)];
  const spots = range(1, 80).map(() => {
    const spot = pointFrom(MAP_CENTRE, chance.fraction(), radius * Math.sqrt(chance.fraction()));
    const clearance = Math.min(
      130,
      ...places.map(({ x, y }) => Math.hypot((x - spot.x) * 0.6, y - spot.y)),
      ...ways.map(({ points }) => 2.5 * distanceToLine(points, spot)),
    );
    return { spot, clearance: clearance - distanceBetween(spot, MAP_CENTRE) / 50 };
  });
  return addPlace(draft, {
    map,
    type: 'building',
    name,
    icon,
    ...spots.sort((a, b) => b.clearance - a.clearance)[0]?.spot,
  }).place;
}

/** Adds the one named, or all that is missing. */
export function addMissingBuildings(
  draft: Draft,
  { map, only }: { map: string; only?: string },
  chance: Chance,
): Outcome {
  for (const { name, met, icon, owner } of checklistOf(draft, map)) {
    if (met || (only && only !== name)) continue;
    if (icon) {
      const { id } = addBuilding(draft, map, name, icon, owner ? 370 : name === 'Market' ? 130 : 270, chance);
      if (owner) draft.add(PlaceStory, { place: id, type: 'home', ...owner, text: '' });
    } else {
      const ring = range(0, 17).map((step) => pointFrom(MAP_CENTRE, step / 18, 410 + 20 * chance.fraction()));
      addWay(draft, { map, type: 'wall', name, points: [...ring, ...ring.slice(0, 1)] });
    }
  }
  return { text: `${only ?? 'All that was missing'} is on the map` };
}
