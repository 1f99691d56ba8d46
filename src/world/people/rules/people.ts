import { changeFoeGroup, changeFollower, FoeGroup, Follower } from '../../../characters';
import type { Action, Draft, Fields, Outcome, Records } from '../../../engine';
import { fieldName, joinParts, listed, refuse } from '../../../engine';
import { placeAndParents } from '../../almanac/rules/pages';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { Person } from '../records';

export type PersonPatch = Partial<Fields<Person>>;
export type AddedPerson = Outcome & { id: string };

export function personPath({ id }: { id: string }): string {
  return `/people/${id}`;
}

export function peopleByName(records: Records): Person[] {
  return [...records.all(Person)].sort((a, b) => a.name.localeCompare(b.name));
}

/** Those whose home is the place or lies in it. */
export function residentsOf(records: Records, place: string): Person[] {
  return peopleByName(records).filter(({ home }) =>
    placeAndParents(records, home).some(({ id }) => id === place),
  );
}

/** "Dead · Innkeeper · Irongate". */
export function personSummary(records: Records, { dead, role, home }: Person): string {
  const place = records.find(Place, home);
  return joinParts(dead && 'Dead', role, place && placeTitle(place));
}

const checkedName = (name: string): string => name.trim() || refuse('Type a name first.');

export function addPerson(draft: Draft, fields: PersonPatch & { name: string }): AddedPerson {
  const blank = { role: '', traits: '', instinct: '', knack: '', notes: '' };
  const { id, name } = draft.add(Person, { ...blank, ...fields, name: checkedName(fields.name) });
  return { text: `A new person: ${name}`, id };
}

function changeText(records: Records, { name, met, dead, home }: Person, patch: PersonPatch): string {
  if ('met' in patch) return met ? `Met ${name}` : `${name} is yet to be met`;
  if ('dead' in patch) return `${name} is ${dead ? 'dead' : 'alive'}`;
  if ('home' in patch)
    return home ? `${name} lives in ${placeTitle(records.get(Place, home))}` : `${name} has no home`;
  return `${name}: changed ${listed(Object.keys(patch).map(fieldName))}`;
}

/** A new name also goes to the follower or foe that they are. */
export function changePerson(draft: Draft, { id, ...patch }: PersonPatch & { id: string }): Outcome {
  const name = checkedName(patch.name ?? draft.get(Person, id).name);
  const person = draft.update(Person, id, { ...patch, name });
  if ('name' in patch) {
    const [follower, foe] = [draft.find(Follower, person.follower), draft.find(FoeGroup, person.foe)];
    if (follower) changeFollower(draft, { id: follower.id, name });
    if (foe) changeFoeGroup(draft, { id: foe.id, name });
  }
  return { text: changeText(draft, person, patch) };
}

/** Their ties and parts in fronts go too. A follower or foe that they became stays. */
export const removePerson: Action<string> = (draft, id) => {
  const { name } = draft.get(Person, id);
  draft.remove(Person, id);
  return { text: `Removed ${name}` };
};
