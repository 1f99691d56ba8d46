import { TAG_SETS } from '../../../content/perilous-wilds/almanac/tags';
import type { Records } from '../../../engine/records';
import type { Table, TableRegistry } from '../../../engine/tables/table';
import { PlaceTag, Prepared, type Sort } from '../../../world/almanac/records';
import { outwardFrom, pageOf } from '../../../world/almanac/rules/pages';
import { Place, World } from '../../../world/map/records';
import { isLand, titleOf } from '../../../world/map/rules/places';
import { Journey } from '../records';

export type Ends = Pick<Journey, 'from' | 'to'>;

/** A journey starts where the party is, unless told otherwise. It has no ends without somewhere else to go. */
export function endsOf(records: Records, from: string | undefined, to: string | undefined): Ends {
  const start =
    records.find(Place, from) ?? outwardFrom(records, records.one(World).party).find(({ map }) => !map);
  return { from: start?.id, to: to === start?.id ? undefined : records.find(Place, to)?.id };
}

/** The regions and areas crossed, smallest first from each end, and up to the first that holds both. */
function landsOf(records: Records, { from, to }: Ends): Place[][] {
  const [here = [], there = []] = [from, to].map((id) => outwardFrom(records, id).filter(isLand));
  const shared = here.filter((land) => there.includes(land));
  const lands = [...new Set([...here, ...there])].filter((land) => shared.indexOf(land) < 1);
  return lands.map(({ id }) => outwardFrom(records, id));
}

const tagged = (records: Records, { id }: Place, names: string[]): string | undefined =>
  records.where(PlaceTag, 'place', id).find(({ name }) => names.includes(name))?.name;

/** The worst danger level on the way, and whose it is. An area with none has its region's. */
export function dangerOn(records: Records, ends: Ends): { level: string; land: Place } | undefined {
  const levels = TAG_SETS['Danger level'];
  return landsOf(records, ends)
    .flatMap((chain) =>
      chain
        .flatMap((land) => {
          const level = tagged(records, land, levels);
          return level ? [{ level, land }] : [];
        })
        .slice(0, 1),
    )
    .sort((a, b) => levels.indexOf(b.level) - levels.indexOf(a.level))[0];
}

export function isBarren(records: Records, ends: Ends): boolean {
  return landsOf(records, ends).some(([land]) => land && tagged(records, land, ['Barren']));
}

/** The finished journeys to or from a place, newest first. */
function tripsOf(records: Records, place: string | undefined): Journey[] {
  return records
    .all(Journey)
    .filter(
      ({ from, to, over, left }) => from && to && over && left === 0 && [from, to].includes(place ?? ''),
    )
    .reverse();
}

export function tripsBetween(records: Records, { from, to }: Ends): Journey[] {
  return tripsOf(records, to).filter((trip) => trip.from === from || trip.to === from);
}

export const daysTaken = ({ day }: Journey): number => Math.max(1, day - 1);

/** The name, safety and length that the almanac and past journeys suggest for a route. */
export function proposeRoute(records: Records, ends: Ends): { name: string; safe: boolean; km?: number } {
  const to = records.find(Place, ends.to);
  return {
    name: to ? titleOf(to) : '',
    safe: Boolean(to) && dangerOn(records, ends)?.level === 'Safe',
    km: tripsBetween(records, ends).find(({ procedure, total }) => procedure === 'kuyama' && total)?.total,
  };
}

/** A journey's ends, and all that they lie in. */
function placesOn(records: Records, journey: Ends | undefined): Place[] {
  return [...new Set([journey?.from, journey?.to].flatMap((id) => outwardFrom(records, id)))];
}

/** The tables of encounters on the way, each with whose it is. */
export function encountersOn(
  records: Records,
  journey: Ends | undefined,
  shelf: TableRegistry,
): { place: Place; table: Table }[] {
  return placesOn(records, journey).flatMap((place) => {
    const table = shelf.get(pageOf(records, place.id)?.encounters ?? '');
    return table ? { place, table } : [];
  });
}

/** The unused entries of a journey's ends, and of all that they lie in. */
export function preparedOn(records: Records, journey: Ends | undefined, sort: Sort): Prepared[] {
  return placesOn(records, journey)
    .flatMap(({ id }) => records.where(Prepared, 'place', id))
    .filter((entry) => entry.sort === sort && !entry.used);
}
