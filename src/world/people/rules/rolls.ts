import { INSTANT_NPC, NPC_INSTINCT, NPC_KNACK, NPC_NAME } from '../../../content/dungeon-world/npcs/tables';
import type { Action, Records, TableRegistry, TableResult } from '../../../engine';
import {
  childOf,
  LINE_LIMIT,
  NAME_LIMIT,
  pickOne,
  promptOf,
  Roller,
  refuse,
  tableIdOf,
} from '../../../engine';
import { Place } from '../../places/records';
import { Person } from '../records';
import { type AddedPerson, addPerson, changePerson } from './people';

/** The lines of a person that can be rolled, each with its table. */
const LINE_TABLES = {
  name: 'wilds/name',
  role: 'wilds/npc/occupation',
  traits: 'wilds/npc/memorable',
  instinct: NPC_INSTINCT.id,
  knack: NPC_KNACK.id,
};
export type PersonLine = keyof typeof LINE_TABLES;
export const PERSON_LINES = Object.keys(LINE_TABLES) as PersonLine[];
export type PersonLines = Partial<Record<PersonLine, string>> & { name: string };

/** A line as a result, for the result editor. */
export function lineResult(line: PersonLine, title: string, text: string): TableResult {
  return { key: line, title, text, link: { table: LINE_TABLES[line] }, children: [] };
}

/** Rolls one line, or with `total` takes that row of its table. */
export const rollLine: Action<{ id: string; line: PersonLine; total?: number; tables: TableRegistry }> = (
  draft,
  { id, line, total, tables },
  chance,
) => {
  const text = promptOf(new Roller(tables, chance).roll(LINE_TABLES[line], total));
  const { name } = draft.get(Person, id);
  changePerson(draft, { id, [line]: text });
  return { text: `${name}’s ${line}: ${text}` };
};

/** Rolls each line that is empty. */
export const rollEmptyLines: Action<{ id: string; tables: TableRegistry }> = (
  draft,
  { id, tables },
  chance,
) => {
  const person = draft.get(Person, id);
  const empty = PERSON_LINES.filter((line) => !person[line]);
  if (empty.length === 0) refuse('Every line is filled in.');
  for (const line of empty) rollLine(draft, { id, line, tables }, chance);
  return { text: `Rolled the rest of ${person.name}` };
};

export const rollPerson: Action<{ tables: TableRegistry; home?: string }, AddedPerson> = (
  draft,
  { tables, home },
  chance,
) => {
  const added = addPerson(draft, { name: promptOf(new Roller(tables, chance).roll(LINE_TABLES.name)), home });
  rollEmptyLines(draft, { id: added.id, tables }, chance);
  return added;
};

/** One of the map's steadings. */
export const rollHome: Action<string> = (draft, id, chance) => {
  const steadings = draft.where(Place, 'type', 'steading');
  if (steadings.length === 0) refuse('There is no steading on the map yet.');
  return changePerson(draft, { id, home: pickOne(chance, steadings).id });
};

const NAME_TABLE = /^(wilds\/name|wilds\/names\/[^/]+\/(fe)?male|funnel\/name\/.+)$/;

/** The person in a rolled NPC or name. Nothing for any other result. */
export function linesOfResult(result: TableResult): PersonLines | undefined {
  const table = tableIdOf(result);
  if (![INSTANT_NPC.id, NPC_NAME.id, 'wilds/npc'].includes(table) && !NAME_TABLE.test(table))
    return undefined;
  const words = (key: string): string => {
    const child = childOf(result, key);
    return child ? promptOf(child).slice(0, LINE_LIMIT) : '';
  };
  const details = result.children.flatMap(({ adds, key, title }) => (adds ? `${title}: ${words(key)}` : []));
  return {
    name: (words('name') || promptOf(result)).slice(0, NAME_LIMIT).trim(),
    role: words('job'),
    traits: [words('trait'), ...details].filter(Boolean).join('; ').slice(0, LINE_LIMIT),
    instinct: words('instinct'),
    knack: words('knack'),
  };
}

/** Whoever was made from such a result already. */
export function personWithLines(records: Records, lines: PersonLines): Person | undefined {
  return records
    .where(Person, 'name', lines.name)
    .find((person) => PERSON_LINES.every((line) => !lines[line] || lines[line] === person[line]));
}
