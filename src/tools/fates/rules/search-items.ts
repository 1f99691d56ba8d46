import { BOOKS } from '../../../content/books';
import { GENERATORS } from '../../../content/perilous-wilds/fates/generators';
import { joinParts, promptOf, rowText, type SearchItem, type SearchSource } from '../../../engine';
import { SavedResult } from '../records';
import { chapterOf } from './chapters';

export const searchItems: SearchSource = (records, registry) => {
  const tables = [...registry.values()].map((table): SearchItem => {
    const generator = GENERATORS.find(([id]) => id === table.id);
    return {
      key: table.id,
      title: table.title,
      category:
        table.book === 'gm'
          ? 'Your own table'
          : joinParts(generator ? 'Generator' : `${chapterOf(table)} table`, BOOKS[table.book]),
      // Worked out when read, as a pin needs one table and not the rows of all.
      get text() {
        return table.rows.map((row) => rowText(row, registry)).join(', ');
      },
      icon: generator?.[2] ?? 'gi:rolling-dices',
      rank: generator ? -1 : table.book === 'gm' ? 0 : 3,
      linkable: true,
      preview: { table: table.id },
      sheet: ['table', table.id],
    };
  });
  const kept = records.where(SavedResult, 'kept', true).map(
    ({ id, table, line, note }): SearchItem => ({
      key: `kept:${id}`,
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
