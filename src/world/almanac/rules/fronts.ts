import type { Action, Records } from '../../../engine';
import { Place } from '../../places/records';
import { addPlace } from '../../places/rules/places';
import { AlmanacPage, Front, Portent } from '../records';
import { writeAlmanacPage } from './pages';

export function signsOf(records: Records, front: string): Place[] {
  return records.where(AlmanacPage, 'front', front).flatMap(({ place }) => records.find(Place, place) ?? []);
}

export function allPortentsPassed(records: Records, front: string): boolean {
  const portents = records.where(Portent, 'front', front);
  return portents.length > 0 && portents.every(({ passed }) => passed);
}

export const addFront: Action<string> = (draft, name) => {
  draft.add(Front, { name, doom: '' });
  return { text: `A new front: ${name}` };
};

/** The front's signs stay on the map. */
export const removeFront: Action<string> = (draft, front) => {
  const { name } = draft.get(Front, front);
  for (const { id } of draft.where(AlmanacPage, 'front', front))
    draft.update(AlmanacPage, id, { front: undefined });
  draft.remove(Front, front);
  return { text: `Removed the front ${name}` };
};

export const addPortent: Action<{ front: string; text: string }> = (draft, portent) => {
  draft.add(Portent, { ...portent, passed: false });
  return { text: `A portent of ${draft.get(Front, portent.front).name}` };
};

export const togglePortent: Action<string> = (draft, id) => {
  const { front, text, passed } = draft.update(Portent, id, { passed: !draft.get(Portent, id).passed });
  const doom = allPortentsPassed(draft, front)
    ? `. The doom of ${draft.get(Front, front).name} is at hand`
    : '';
  return { text: `${passed ? 'Came to pass' : 'Yet to come'}: ${text}${doom}` };
};

export const removePortent: Action<string> = (draft, id) => {
  draft.remove(Portent, id);
  return { text: 'Removed a portent' };
};

/** A new sign is hidden from the players until the GM shows it. */
export const addSign: Action<string, ReturnType<typeof addPlace>> = (draft, front) => {
  const added = addPlace(draft, { type: 'sign', name: draft.get(Front, front).name, hidden: true });
  writeAlmanacPage(draft, { place: added.place.id, front });
  return added;
};
