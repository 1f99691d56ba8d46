import type { Link, Records, Row, Table, TableRegistry } from '../../../engine';
import { NAME_LIMIT, NOTE_LIMIT } from '../../../engine';
import { DrawnRows } from '../records';
import { diceFault } from './check';
import type { EditableTable } from './editable-table';
import { isPlainDice, linkResolver, TABLE_LINK } from './links';
import { allEditableTables } from './stored';

/** Further rolls in one row. Any more stay as they were written. */
export const ROLLS_LIMIT = 50;
/** A clause that is wholly an order to roll this table again, perhaps with how to use the results. */
const ROLL_AGAIN =
  /^(?:(?:and|then) )?(?:re-?)?roll (?:again )?(?:on this table )?(?:(twice|(?:two|2) (?:more )?times)|(thrice|(?:three|3) (?:more )?times)|again)(?: more| again)?(?: on this table)?(?:$|,? (?:and |then )?(?:combin|ignor|re-?roll|(?:us|tak|keep|apply)\w* (?:both|all)))/i;
const CONDITION = /\b(?:if|when|whenever|unless|until|may|can|on a)\b/i;
const ROLL_TIMES_ON = /\broll (?:(twice)|thrice|three times) on (?:the )?(\[\[[^[\]\n]+\]\])/gi;

function joinCells(cells: string[], columns: string[]): string {
  const named = (cell: string, at: number): string =>
    cells.length > 1 && columns[at] ? `${columns[at]}: ${cell}` : cell;
  return cells.flatMap((cell, at) => (cell ? named(cell, at) : [])).join(' · ');
}

/** How many more times a row orders its table to be rolled. Prose that only mentions rolling orders none. */
function timesAgain(words: string): number {
  for (const sentence of words.split(/[.!]/)) {
    for (const clause of sentence.split(/[;:()·]| [-–—+] |,? (?=(?:and|then) roll \w+ on this table)/)) {
      const [order, twice, thrice] = ROLL_AGAIN.exec(clause.trim()) ?? [];
      if (order) return twice ? 2 : thrice ? 3 : 1;
      if (CONDITION.test(clause)) break;
    }
  }
  return 0;
}

function rowFrom(
  id: string,
  words: string,
  find: (name: string) => string | undefined,
): Pick<Row, 'text' | 'rolls'> {
  const rolls: Record<string, Link> = {};
  let [count, next] = [0, 0];
  const slot = (link: Link): string => {
    // Choose a key that the text lacks, so that the GM's own braces stay.
    while (words.includes(`{r${next}}`)) next++;
    count++;
    rolls[`r${next}`] = link;
    return `{r${next++}}`;
  };
  let text = words
    .replace(ROLL_TIMES_ON, (_, twice, link: string) =>
      Array(twice ? 2 : 3)
        .fill(link)
        .join('; '),
    )
    .replace(TABLE_LINK, (written, name: string) => {
      if (count >= ROLLS_LIMIT) return written;
      const table = isPlainDice(name) ? undefined : find(name);
      if (table) return slot({ table, distinct: table === id });
      return diceFault(name) ? `(no table called ${name})` : slot({ dice: name });
    });
  const again = Object.values(rolls).some((link) => 'table' in link) ? 0 : timesAgain(words);
  if (again) {
    const more = Array.from({ length: again }, () => slot({ table: id, distinct: true }));
    text = `${text.replace(/[.:]$/, '')}: ${more.join('; ')}`;
  }
  return { text: text.length > NOTE_LIMIT ? `${text.slice(0, NOTE_LIMIT - 1)}…` : text || '(blank)', rolls };
}

/** A written table as the shared roller takes it. Rows with the very same range become one. */
export function compileTable(
  id: string,
  { title, dice, columns, rows, deck }: EditableTable,
  find: (name: string) => string | undefined,
): Table {
  const spans = new Map<string, { min: number; max: number; words: string[] }>();
  for (const { min, max, cells } of rows) {
    const span = spans.get(`${min} ${max}`) ?? { min, max, words: [] };
    span.words.push(joinCells(cells, columns));
    spans.set(`${min} ${max}`, span);
  }
  return {
    id,
    title: title.slice(0, NAME_LIMIT),
    book: 'gm',
    page: deck ? 'a deck' : 'a table',
    dice,
    rows: [...spans.values()]
      .map(({ words, ...span }) => ({ ...span, ...rowFrom(id, words.filter(Boolean).join('; '), find) }))
      .sort((a, b) => a.min - b.min),
    ...(deck && { drawn: [] }),
  };
}

const compiled = new WeakMap<EditableTable, { links: Map<string, string | undefined>; table: Table }>();

/** The campaign's own tables. Each is compiled again only when it changes, or one of its links leads elsewhere. */
export function ownTables(records: Records, builtIn?: TableRegistry): Table[] {
  const own = allEditableTables(records);
  if (own.length === 0) return [];
  const find = linkResolver(own, builtIn);
  return own.map(([id, written]) => {
    let cached = compiled.get(written);
    if (!cached || [...cached.links].some(([name, to]) => find(name, id) !== to)) {
      const links = new Map<string, string | undefined>();
      cached = {
        links,
        table: compileTable(id, written, (name) => links.set(name, find(name, id)).get(name)),
      };
      compiled.set(written, cached);
    }
    const drawn = cached.table.drawn && records.where(DrawnRows, 'table', id)[0];
    return drawn ? { ...cached.table, drawn: drawn.rows } : cached.table;
  });
}
