import * as v from 'valibot';
import * as field from '../fields';
import { type Detail, fillSlots, type Link, type Row, rowFor, type Table, type TableRegistry } from './table';

/** One line of a result, with the lines that it led to. It holds its own words, so it outlives its table. */
export interface TableResult {
  /** Its name among its parent's rolls. */
  key: string;
  title: string;
  /** What was rolled, and is rolled again. */
  link: Link;
  /** Absent once typed over. */
  total?: number;
  /** With `{key}` for each child that is part of the sentence. */
  text: string;
  /** Its part of the result's sentence, with alternatives settled, where that differs from `text`. */
  says?: string;
  /** On a suggested detail: the sentence that it adds. */
  adds?: string;
  /** What its table made of its rolls together. */
  upshot?: string;
  children: readonly TableResult[];
}

/** Child indexes from the top line down. */
export type ResultPath = readonly number[];

const title = v.optional(field.name);
const linkSchema = v.union([
  v.object({ table: field.ref, dice: v.optional(field.line), title, distinct: v.optional(field.flag) }),
  v.object({ dice: field.line, title, unit: v.optional(v.tuple([field.name, field.name])) }),
]);

export const tableResultSchema: v.GenericSchema<TableResult> = v.object({
  key: field.name,
  title: field.name,
  link: linkSchema,
  total: v.optional(v.number()),
  text: field.note,
  says: v.optional(field.note),
  adds: v.optional(field.line),
  upshot: v.optional(field.note),
  children: v.lazy(() => childrenSchema),
});
const childrenSchema = field.list(tableResultSchema, 100);

export function childOf(line: TableResult, key: string): TableResult | undefined {
  return line.children.find((child) => child.key === key);
}

export function resultAt(line: TableResult, path: ResultPath): TableResult | undefined {
  return path.reduce<TableResult | undefined>((parent, index) => parent?.children[index], line);
}

/** The line's words, with every further roll filled in. */
export function textOf(line: TableResult): string {
  return fillSlots(line.text, (key) => {
    const child = childOf(line, key);
    return child && textOf(child);
  });
}

/** The row that a line landed on, for its effect. Nothing if the line was typed over. */
export function rowOf<Effect>(table: Table<Effect>, line: TableResult): Row<Effect> | undefined {
  return line.total === undefined ? undefined : rowFor(table, line.total);
}

function suggestions(line: TableResult, shelf: TableRegistry): Required<Pick<Row, 'details' | 'settles'>> {
  const table = 'table' in line.link ? shelf.get(line.link.table) : undefined;
  const row = table && rowOf(table, line);
  return { details: { ...row?.details, ...table?.details }, settles: row?.settles ?? [] };
}

/** Whether a line below this one settles the detail, or suggests the very same. */
function coveredBelow(line: TableResult, key: string, detail: Detail, shelf: TableRegistry): boolean {
  return line.children.some((child) => {
    if (child.adds) return false;
    const { details, settles } = suggestions(child, shelf);
    return (
      settles.includes(key) || details[key]?.says === detail.says || coveredBelow(child, key, detail, shelf)
    );
  });
}

/** The details that this line's row and table suggest and that it does not have yet. */
export function detailsFor(line: TableResult, shelf: TableRegistry): Record<string, Detail> {
  return Object.fromEntries(
    Object.entries(suggestions(line, shelf).details).filter(
      ([key, detail]) => !childOf(line, key) && !coveredBelow(line, key, detail, shelf),
    ),
  );
}
