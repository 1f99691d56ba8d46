import { BOOKS } from '../../../content/books';
import { GENERATORS } from '../../../content/perilous-wilds/fates/generators';
import { joinParts, promptOf, rowText, type SearchItem, type SearchSource } from '../../../engine';
import { SavedResult, TablePin } from '../records';
import { chapterOf } from './chapters';
import { recentResults } from './results';

const RECENTS_SHOWN = 6;

export const searchItems: SearchSource = (records, registry) => {
  const pinned = records.all(TablePin).map(({ table }) => table);
  const recent = recentResults(records)
    .map(({ table }) => table)
    .filter((table) => !pinned.includes(table))
    .slice(0, RECENTS_SHOWN);
  const tables = [...registry.values()].map((table): SearchItem => {
    const generator = GENERATORS.find(([id]) => id === table.id);
    const order = [...pinned, ...recent].indexOf(table.id);
    return {
      title: table.title,
      category:
        table.book === 'gm'
          ? 'Your own table'
          : joinParts(generator ? 'Generator' : `${chapterOf(table)} table`, BOOKS[table.book]),
      text: table.rows.map((row) => rowText(row, registry)).join(', '),
      icon: generator?.[2] ?? 'gi:rolling-dices',
      rank: generator ? -1 : table.book === 'gm' ? 0 : 3,
      suggested:
        order < 0 ? undefined : { heading: order < pinned.length ? 'Pinned' : 'Rolled lately', order },
      sheet: ['table', table.id],
    };
  });
  const kept = records.where(SavedResult, 'kept', true).map(
    ({ id, table, line, note }): SearchItem => ({
      title: promptOf(line),
      category: `Kept: ${line.title}`,
      text: note,
      icon: 'gi:crystal-ball',
      rank: 1,
      to: `/fates/${table}?kept=${id}`,
    }),
  );
  return [...tables, ...kept];
};
