import { type Action, type Records, refuse, type TableRegistry } from '../../../engine';
import { Person } from '../../people/records';
import { rollPerson } from '../../people/rules/rolls';
import { CastMember, Front } from '../records';

export function castOf(records: Records, front: string): Person[] {
  return records
    .where(CastMember, 'front', front)
    .flatMap(({ person }) => records.find(Person, person) ?? []);
}

type Casting = Pick<CastMember, 'front' | 'person'>;

export function findCastMember(records: Records, { front, person }: Casting): CastMember | undefined {
  return records.where(CastMember, 'front', front).find((member) => member.person === person);
}

export const addToCast: Action<Casting> = (draft, { front, person }) => {
  const text = `${draft.get(Person, person).name} is in the cast of ${draft.get(Front, front).name}`;
  if (findCastMember(draft, { front, person })) refuse(`${text} already.`);
  draft.add(CastMember, { front, person });
  return { text };
};

export const rollIntoCast: Action<{ front: string; tables: TableRegistry }> = (
  draft,
  { front, tables },
  chance,
) => addToCast(draft, { front, person: rollPerson(draft, { tables }, chance).id }, chance);

/** The person stays in the campaign. */
export const removeFromCast: Action<Casting> = (draft, casting) => {
  draft.remove(CastMember, findCastMember(draft, casting)?.id ?? '');
  return {
    text: `${draft.get(Person, casting.person).name} left the cast of ${draft.get(Front, casting.front).name}`,
  };
};
