import { movesIn } from '../../characters';
import { allRulesText } from '../../content/rules-text';
import { entryAddress, joinParts, type Records, type SearchItem, type SearchSource } from '../../engine';
import { tablesIn } from '../../tools';
import { screenItems } from './screens';

const sources = import.meta.glob<SearchSource>('../../*/*/rules/search-items.ts', {
  eager: true,
  import: 'searchItems',
});

const rulesEntries = allRulesText.flatMap((list) =>
  Object.entries(list.entries).map(
    ([title, text]): SearchItem => ({
      title,
      text,
      category: list.part === 'rulings' ? `Ruling: ${list.title}` : list.title,
      icon: 'gi:open-book',
      // A term leads the advice and rulings that share its name.
      rank: list.part === 'glossary' ? 1.5 : 2,
      gm: list.part !== 'glossary',
      to: entryAddress(list, title),
    }),
  ),
);

/** All that search covers: what each feature's `rules/search-items.ts` returns, then every screen, move and rules entry. */
export function searchItemsIn(records: Records): SearchItem[] {
  const tables = tablesIn(records);
  const moves = movesIn(records).map(
    ({ id, name, group, text, outcomes = {}, options = [] }): SearchItem => ({
      title: name,
      category: group,
      text: joinParts(text, ...Object.values(outcomes).map((outcome) => outcome.text), ...options),
      icon: 'gi:crossed-swords',
      rank: 1,
      sheet: ['move', id],
    }),
  );
  return [
    ...Object.values(sources).flatMap((find) => find(records, tables)),
    ...screenItems,
    ...moves,
    ...rulesEntries,
  ];
}
