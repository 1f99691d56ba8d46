import { type Findable, type Finder, textOf } from '../engine/findable';
import { entryAddress } from '../engine/lore';
import type { Records } from '../engine/records';
import { allLore } from './lore';
import { movesIn } from './moves';
import { shelfIn } from './tables';

const finders = import.meta.glob<Finder>('../features/*/rules/findable.ts', {
  eager: true,
  import: 'findable',
});

const lore = allLore.flatMap((list) =>
  Object.entries(list.entries).map(
    ([title, text]): Findable => ({
      title,
      text,
      sort: list.part === 'rulings' ? `Ruling: ${list.title}` : list.title,
      icon: 'gi:open-book',
      rank: 2,
      gm: list.part !== 'glossary',
      to: entryAddress(list, title),
    }),
  ),
);

/** All that search covers: what each `rules/findable.ts` offers, then every move and piece of lore. */
export function findableIn(records: Records): Findable[] {
  const shelf = shelfIn(records);
  const moves = movesIn(records).map(
    ({ id, name, group, text, outcomes = {}, options = [] }): Findable => ({
      title: name,
      sort: group,
      text: textOf(text, ...Object.values(outcomes).map((outcome) => outcome.text), ...options),
      icon: 'gi:crossed-swords',
      rank: 1,
      sheet: ['move', id],
    }),
  );
  return [...Object.values(finders).flatMap((find) => find(records, shelf)), ...moves, ...lore];
}
