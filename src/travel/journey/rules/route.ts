import { TAG_SETS } from '../../../content/perilous-wilds/almanac/tags';
import type { Records, Table, TableRegistry } from '../../../engine';
import {
  almanacPageOf,
  type EntryType,
  isLand,
  Place,
  PlaceTag,
  PreparedEntry,
  placeAndParents,
  placeTitle,
  World,
} from '../../../world';
import { Journey } from '../records';

export type RouteEnds = Pick<Journey, 'from' | 'to'>;

/** `from` defaults to where the party is. `to` is dropped if it is the same place. */
export function routeEndsOf(records: Records, from: string | undefined, to: string | undefined): RouteEnds {
  const start =
    records.find(Place, from) ?? placeAndParents(records, records.one(World).party).find(({ map }) => !map);
  return { from: start?.id, to: to === start?.id ? undefined : records.find(Place, to)?.id };
}

/** The regions and areas around each end, up to the first that contains both. Each is followed by its parents. */
function landsCrossed(records: Records, { from, to }: RouteEnds): Place[][] {
  const [here = [], there = []] = [from, to].map((id) => placeAndParents(records, id).filter(isLand));
  const shared = here.filter((land) => there.includes(land));
  const lands = [...new Set([...here, ...there])].filter((land) => shared.indexOf(land) < 1);
  return lands.map(({ id }) => placeAndParents(records, id));
}

const findTag = (records: Records, { id }: Place, names: string[]): string | undefined =>
  records.where(PlaceTag, 'place', id).find(({ name }) => names.includes(name))?.name;

/** The worst danger level on a route, and the land that has it. An area with none uses its region's. */
export function worstDangerOn(records: Records, ends: RouteEnds): { level: string; land: Place } | undefined {
  const levels = TAG_SETS['Danger level'];
  return landsCrossed(records, ends)
    .flatMap((chain) =>
      chain
        .flatMap((land) => {
          const level = findTag(records, land, levels);
          return level ? [{ level, land }] : [];
        })
        .slice(0, 1),
    )
    .sort((a, b) => levels.indexOf(b.level) - levels.indexOf(a.level))[0];
}

export function isBarren(records: Records, ends: RouteEnds): boolean {
  return landsCrossed(records, ends).some(([land]) => land && findTag(records, land, ['Barren']));
}

/** The finished journeys to or from a place, newest first. */
function finishedJourneysAt(records: Records, place: string | undefined): Journey[] {
  return records
    .all(Journey)
    .filter(
      ({ from, to, over, left }) => from && to && over && left === 0 && [from, to].includes(place ?? ''),
    )
    .reverse();
}

export function journeysBetween(records: Records, { from, to }: RouteEnds): Journey[] {
  return finishedJourneysAt(records, to).filter((journey) => journey.from === from || journey.to === from);
}

export const daysTaken = ({ day }: Journey): number => Math.max(1, day - 1);

/** The name, safety and length that the almanac and past journeys suggest for a route. */
export function proposeRoute(
  records: Records,
  ends: RouteEnds,
): { name: string; safe: boolean; km?: number } {
  const to = records.find(Place, ends.to);
  return {
    name: to ? placeTitle(to) : '',
    safe: Boolean(to) && worstDangerOn(records, ends)?.level === 'Safe',
    km: journeysBetween(records, ends).find(({ procedure, total }) => procedure === 'kuyama' && total)?.total,
  };
}

/** A route's ends, and every place that contains them. */
function placesOnRoute(records: Records, journey: RouteEnds | undefined): Place[] {
  return [...new Set([journey?.from, journey?.to].flatMap((id) => placeAndParents(records, id)))];
}

/** The encounter tables of the places on a route. */
export function encounterTablesOn(
  records: Records,
  journey: RouteEnds | undefined,
  tables: TableRegistry,
): { place: Place; table: Table }[] {
  return placesOnRoute(records, journey).flatMap((place) => {
    const table = tables.get(almanacPageOf(records, place.id)?.encounters ?? '');
    return table ? { place, table } : [];
  });
}

/** The unused Discoveries or Dangers of the places on a route. */
export function unusedEntriesOn(
  records: Records,
  journey: RouteEnds | undefined,
  sort: EntryType,
): PreparedEntry[] {
  return placesOnRoute(records, journey)
    .flatMap(({ id }) => records.where(PreparedEntry, 'place', id))
    .filter((entry) => entry.sort === sort && !entry.used);
}
