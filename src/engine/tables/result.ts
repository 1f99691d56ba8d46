import * as v from 'valibot';
import * as field from '../fields';
import { type Detail, fillSlots, type Link, type Row, rowFor, type Table, type TableRegistry } from './table';

/** One roll on a table, with the further rolls that it led to. It stores its own text, so it still reads if the table is removed. */
export interface TableResult {
  /** Its name among its parent's rolls. */
  key: string;
  title: string;
  /** What was rolled, and is rolled again. */
  link: Link;
  /** Absent once the GM has typed over the result. */
  total?: number;
  /** With `{key}` for each child that is part of the sentence. */
  text: string;
  /** Its phrase in the prompt, with alternatives chosen, where that differs from `text`. */
  says?: string;
  /** On a suggested detail: the sentence that it adds. */
  adds?: string;
  /** A closing sentence that the table works out from all the rolls. */
  upshot?: string;
  children: readonly TableResult[];
}

/** Child indexes from the top result down. */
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

export function childOf(result: TableResult, key: string): TableResult | undefined {
  return result.children.find((child) => child.key === key);
}

export function resultAt(result: TableResult, path: ResultPath): TableResult | undefined {
  return path.reduce<TableResult | undefined>((parent, index) => parent?.children[index], result);
}

/** The result's text, with every further roll filled in. */
export function textOf(result: TableResult): string {
  return fillSlots(result.text, (key) => {
    const child = childOf(result, key);
    return child && textOf(child);
  });
}

/** The id of the table that a result came from. Empty for plain dice. */
export function tableIdOf({ link }: TableResult): string {
  return 'table' in link ? link.table : '';
}

/** The row that a result landed on, for its effect. Nothing if the result was typed over. */
export function rowOf<Effect>(table: Table<Effect>, result: TableResult): Row<Effect> | undefined {
  return result.total === undefined ? undefined : rowFor(table, result.total);
}

function suggestions(result: TableResult, tables: TableRegistry): Required<Pick<Row, 'details' | 'settles'>> {
  const table = tables.get(tableIdOf(result));
  const row = table && rowOf(table, result);
  return { details: { ...row?.details, ...table?.details }, settles: row?.settles ?? [] };
}

/** Whether a result below this one settles the detail, or suggests the very same. */
function coveredBelow(result: TableResult, key: string, detail: Detail, tables: TableRegistry): boolean {
  return result.children.some((child) => {
    if (child.adds) return false;
    const { details, settles } = suggestions(child, tables);
    return (
      settles.includes(key) || details[key]?.says === detail.says || coveredBelow(child, key, detail, tables)
    );
  });
}

/** The details that this result's row and table suggest and that it does not have yet. */
export function detailsFor(result: TableResult, tables: TableRegistry): Record<string, Detail> {
  return Object.fromEntries(
    Object.entries(suggestions(result, tables).details).filter(
      ([key, detail]) => !childOf(result, key) && !coveredBelow(result, key, detail, tables),
    ),
  );
}
