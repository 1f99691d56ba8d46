import { movesIn } from '../../characters';
import { allRulesText } from '../../content/rules-text';
import {
  entryAddress,
  entryKey,
  joinParts,
  keyOf,
  moveKey,
  type NoteLink,
  plainNote,
  type Records,
  replaceLinks,
  type SearchItem,
  type SearchSource,
} from '../../engine';
import { tablesIn } from '../../tools';
import { screenItems, sheetItems } from './screens';

const byFeature = import.meta.glob<SearchSource>('../../*/*/rules/search-items.ts', {
  eager: true,
  import: 'searchItems',
});

const rulesEntries = allRulesText.flatMap((list) =>
  Object.entries(list.entries).map(
    ([title, text]): SearchItem => ({
      key: entryKey(list, title),
      title,
      text,
      category: list.part === 'rulings' ? `Ruling: ${list.title}` : list.title,
      icon: 'gi:open-book',
      // A term leads the advice and rulings that share its name.
      rank: list.part === 'glossary' ? 1.5 : 2,
      gm: list.part !== 'glossary',
      preview: { text },
      to: entryAddress(list, title),
    }),
  ),
);

const moveItems: SearchSource = (records) =>
  movesIn(records).map((move) => {
    const { id, name, group, text, outcomes = {}, options = [] } = move;
    return {
      key: moveKey(move),
      title: name,
      category: group,
      text: joinParts(text, ...Object.values(outcomes).map((outcome) => outcome.text), ...options),
      icon: 'gi:crossed-swords',
      rank: 1,
      preview: { move },
      sheet: ['move', id],
    };
  });

export const sources: SearchSource[] = [
  ...Object.values(byFeature),
  () => [...screenItems, ...sheetItems],
  moveItems,
  () => rulesEntries,
];

/** All that search covers: what each feature's `rules/search-items.ts` returns, then every screen, move and rules entry. */
export function searchItemsIn(records: Records): SearchItem[] {
  const tables = tablesIn(records);
  return sources.flatMap((source) => source(records, tables));
}

/** An item whose notes are plain text. `nameOf` gives a link's present name. */
export function plainItem(item: SearchItem, nameOf = (link: NoteLink): string => link.name): SearchItem {
  const plain = (text: string): string => plainNote(replaceLinks(text, nameOf));
  const { title, text, linkable } = item;
  return { ...item, title: linkable ? title : plain(title), text: text && plain(text) };
}

/** Rules, moves and the tools' items are asked for most, and read the fewest records. */
const lookUpOrder = new Set([
  ...sources.slice(-3).reverse(),
  ...Object.entries(byFeature).flatMap(([path, source]) => (path.includes('/tools/') ? source : [])),
  ...sources,
]);

/** The items with these keys. It stops once it has them all, so that a pinned rule loads no old dungeon. */
export function itemsByKey(records: Records, keys: readonly string[]): Map<string, SearchItem> {
  const tables = tablesIn(records);
  const wanted = new Set(keys);
  const found = new Map<string, SearchItem>();
  for (const source of lookUpOrder) {
    if (found.size === wanted.size) break;
    for (const item of source(records, tables))
      if (wanted.has(keyOf(item))) found.set(keyOf(item), plainItem(item));
  }
  return found;
}
