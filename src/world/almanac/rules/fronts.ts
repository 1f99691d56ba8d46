import { type Action, type Records, refuse, searchKey } from '../../../engine';
import { Place } from '../../places/records';
import { addPlace } from '../../places/rules/places';
import { AlmanacPage, Front, Portent } from '../records';
import { almanacPageOf, writeAlmanacPage } from './pages';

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

export function allPortentsPassed(records: Records, front: string): boolean {
  const portents = records.where(Portent, 'front', front);
  return portents.length > 0 && portents.every(({ passed }) => passed);
}

export const addFront: Action<string> = (draft, name) => {
  draft.add(Front, { name, doom: '' });
  return { text: `A new front: ${name}` };
};

/** The front's signs stay on the map, without its name. */
export const removeFront: Action<string> = (draft, front) => {
  const { name } = draft.get(Front, front);
  for (const sign of signsOf(draft, front))
    if (hasSecretName(draft, sign)) draft.update(Place, sign.id, { name: '' });
  for (const { id } of draft.where(AlmanacPage, 'front', front))
    draft.update(AlmanacPage, id, { front: undefined });
  draft.remove(Front, front);
  return { text: `Removed the front ${name}` };
};

export const addPortent: Action<{ front: string; text: string }> = (draft, portent) => {
  draft.add(Portent, { ...portent, passed: false });
  return { text: `A portent of ${draft.get(Front, portent.front).name}: ${portent.text}` };
};

export const editPortent: Action<{ id: string; text: string }> = (draft, { id, ...typed }) => {
  const { front, text } = draft.update(Portent, id, {
    text: typed.text.trim() || refuse('Type the portent first.'),
  });
  return { text: `Changed a portent of ${draft.get(Front, front).name}: ${text}` };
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

/** A new sign has no name, and is hidden from the players until the GM shows it. */
export const addSign: Action<string, ReturnType<typeof addPlace>> = (draft, front) => {
  const { name } = draft.get(Front, front);
  const { place } = addPlace(draft, { type: 'sign', hidden: true });
  writeAlmanacPage(draft, { place: place.id, front });
  return { text: `A sign of ${name} is on the map`, place };
};
