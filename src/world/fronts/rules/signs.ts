import { type Action, type Records, searchKey } from '../../../engine';
import { AlmanacPage } from '../../almanac/records';
import { almanacPageOf, writeAlmanacPage } from '../../almanac/rules/pages';
import { Place } from '../../places/records';
import { addPlace } from '../../places/rules/places';
import { Front } from '../records';

export function signsOf(records: Records, front: string): Place[] {
  return records.where(AlmanacPage, 'front', front).flatMap(({ place }) => records.find(Place, place) ?? []);
}

export function frontOf(records: Records, { id, type }: Place): Front | undefined {
  return type === 'sign' ? records.find(Front, almanacPageOf(records, id)?.front) : undefined;
}

/** Whether it is a sign with a front's name, or with what may be its front's earlier name. */
export function hasSecretName(records: Records, place: Place): boolean {
  if (place.type !== 'sign') return false;
  if (!place.renamed && frontOf(records, place)) return true;
  const keyOf = ({ name }: { name: string }): string => searchKey(name) || name;
  return records.all(Front).some((front) => keyOf(front) === keyOf(place));
}

/** A new sign has no name, and is hidden from the players until the GM shows it. */
export const addSign: Action<string, ReturnType<typeof addPlace>> = (draft, front) => {
  const { name } = draft.get(Front, front);
  const { place } = addPlace(draft, { type: 'sign', hidden: true });
  writeAlmanacPage(draft, { place: place.id, front });
  return { text: `A sign of ${name} is on the map`, place };
};
