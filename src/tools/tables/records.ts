import * as v from 'valibot';
import { CULTURE_IDS, DEFAULT_CULTURE } from '../../content/perilous-wilds/fates/cultures';
import type { Kind, RecordOf } from '../../engine';
import { Clash, defineKind, defineSingleton, field, withChanges } from '../../engine';

export const PAGE_ROWS = 50;
export const COLUMN_LIMIT = 50;
const end = field.whole(-1e9, 1e9);

/** One of the GM's own tables. */
export const OwnTable = defineKind(
  'own-table',
  {
    title: field.line,
    dice: field.line,
    columns: field.list(field.line, COLUMN_LIMIT),
    deck: field.flag,
    alias: v.optional(field.line),
    pages: field.list(field.ref, 10_000),
  },
  {
    noun: ['table', 'tables'],
    limit: 1000,
    repairLinks(draft, table) {
      const sound = withChanges(table, { pages: table.pages.filter((id) => draft.stored(id)) });
      if (sound !== table) draft.replace(table.id, sound);
    },
    sameAs: ['title'],
    labels: { pages: 'Rows', deck: 'Draws without replacement' },
  },
);
export type OwnTable = RecordOf<typeof OwnTable>;

/** Some of a table's rows, so that the journal keeps little for an edit to a long table. */
export const RowPage = defineKind(
  'own-table-page',
  {
    rows: field.list(
      v.object({ min: end, max: end, cells: field.list(field.note, COLUMN_LIMIT) }),
      PAGE_ROWS,
    ),
  },
  {
    noun: ['page of rows', 'pages of rows'],
    // A page that no table lists goes, unless the answer to a clash could list it again.
    repairLinks(draft, { id }) {
      if (draft.all(OwnTable).some(({ pages }) => pages.includes(id))) return;
      const answers = draft
        .where(Clash, 'field', 'pages')
        .flatMap(({ settled, sides }) => (settled ? [] : sides));
      if (!answers.some(({ value }) => Array.isArray(value) && value.includes(id))) draft.replace(id, null);
    },
  },
);

/** The rows that are out of a table that draws without replacement. */
export const DrawnRows = defineKind(
  'table-drawn',
  { table: field.ref, rows: field.list(v.number(), 20_000) },
  {
    noun: ['deck', 'decks'],
    owner: { table: ['own-table'] },
    onePer: ['table'],
    combine: (older, newer) => ({ ...newer, rows: [...new Set([...older.rows, ...newer.rows])] }),
    quiet: true,
  },
);

/** The culture that names the campaign's people, steadings and mounts. */
export const CultureSetting = defineSingleton(
  'culture',
  { culture: v.picklist(CULTURE_IDS) },
  { culture: DEFAULT_CULTURE },
);

export const kinds: Kind[] = [CultureSetting, DrawnRows, OwnTable, RowPage];
