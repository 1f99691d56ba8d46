import { DANGER_TYPES, type DangerType } from '../../../content/dungeon-world/fronts/dangers';
import { DANGER_SUBTYPE, IMPENDING_DOOM } from '../../../content/dungeon-world/fronts/tables';
import type { Action, Chance, Outcome, Table } from '../../../engine';
import { joinParts, Roller, refuse, registryOf, rowOf } from '../../../engine';
import { Danger, Front, Portent } from '../records';

export function dangerTypeOf({ subtype }: Pick<Danger, 'subtype'>): DangerType | undefined {
  return DANGER_TYPES.find(({ impulses }) => Object.hasOwn(impulses, subtype));
}

function bookImpulse(subtype: string): string {
  return dangerTypeOf({ subtype })?.impulses[subtype] ?? '';
}

/** "The College rules the north (Tyranny)". */
export function doomText({ doomType, doom }: Danger): string {
  return doom && doomType ? `${doom} (${doomType})` : doom || doomType;
}

/** "Cult · To spread from the inside". */
export function dangerSummary({ name, subtype, impulse }: Danger): string {
  return joinParts(subtype !== name && subtype, impulse);
}

function rolledName(table: Table<string>, chance: Chance): string {
  return rowOf(table, new Roller(registryOf([table]), chance).roll(table.id))?.effect ?? '';
}

export const addDanger: Action<{ front: string; name: string }, Outcome & { id: string }> = (
  draft,
  danger,
) => {
  const { id } = draft.add(Danger, {
    ...danger,
    subtype: '',
    impulse: '',
    doomType: '',
    doom: '',
    notes: '',
  });
  return { text: `A danger of ${draft.get(Front, danger.front).name}: ${danger.name}`, id };
};

/** With no `subtype`, it is rolled. The impulse and the name follow it, unless the GM wrote their own. */
export const setDangerSubtype: Action<{ id: string; subtype?: string }> = (
  draft,
  { id, ...picked },
  chance,
) => {
  const before = draft.get(Danger, id);
  const subtype = picked.subtype ?? rolledName(DANGER_SUBTYPE, chance);
  const { name } = draft.update(Danger, id, {
    subtype,
    name: (before.name === before.subtype && subtype) || before.name,
    impulse: ['', bookImpulse(before.subtype)].includes(before.impulse)
      ? bookImpulse(subtype)
      : before.impulse,
  });
  return { text: `${name}: ${subtype || 'no type'}` };
};

/** With no `doomType`, it is rolled. */
export const setDoomType: Action<{ id: string; doomType?: string }> = (draft, { id, ...picked }, chance) => {
  const doomType = picked.doomType ?? rolledName(IMPENDING_DOOM, chance);
  const { name } = draft.update(Danger, id, { doomType });
  return { text: `The doom of ${name}: ${doomType || 'undecided'}` };
};

export const rollDanger: Action<string, Outcome & { id: string }> = (draft, front, chance) => {
  const { id } = addDanger(draft, { front, name: '' }, chance);
  setDangerSubtype(draft, { id }, chance);
  setDoomType(draft, { id }, chance);
  return { text: `A danger of ${draft.get(Front, front).name}: ${draft.get(Danger, id).name}`, id };
};

/** Its portents go with it. */
export const moveDanger: Action<{ id: string; front: string }> = (draft, { id, front }) => {
  if (draft.get(Danger, id).front === front) refuse('It is part of that front already.');
  const { name } = draft.update(Danger, id, { front });
  for (const portent of draft.where(Portent, 'danger', id)) draft.update(Portent, portent.id, { front });
  return { text: `${name} is now a danger of ${draft.get(Front, front).name}` };
};

export const removeDanger: Action<string> = (draft, id) => {
  const { name } = draft.get(Danger, id);
  draft.remove(Danger, id);
  return { text: `Removed the danger ${name}` };
};
