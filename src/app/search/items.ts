import { computed } from '@preact/signals';
import { keyOf, linksIn, type SearchItem } from '../../engine';
import { act, records } from '../../store';
import { buildSearchIndex, rollTable, search, tablesIn } from '../../tools';
import { address, go, isPlayer, sheet } from '../../ui';
import { isAvailable } from '../availability';
import { itemsByKey, plainItem, sources } from '../catalogue/search-items';
import { hasScreen } from '../routes';

function isOffered(item: SearchItem): boolean {
  if (!isPlayer.value) return true;
  return !item.gm && ('to' in item ? hasScreen(item.to) : isAvailable('sheets', item.sheet[0]));
}

const tables = computed(() => tablesIn(records));

/** Each source is read on its own, so that a wound does not make every note be read again. */
const bySource = sources.map((source) => {
  const items = computed(() => source(records, tables.value).filter(isOffered));
  return {
    byKey: computed(() => new Map(items.value.map((item) => [keyOf(item), item]))),
    index: computed(() => buildSearchIndex(items.value.map(withPresentNames))),
    linking: computed(() =>
      items.value.flatMap((item) => {
        const keys = linksIn(`${item.title}\n${item.text ?? ''}`).map(({ key }) => key);
        return keys.length > 0 ? { item, keys } : [];
      }),
    ),
  };
});

/** What a note's link leads to. */
export function linkedItem(key: string): SearchItem | undefined {
  records.requireAll();
  return bySource.find(({ byKey }) => byKey.value.has(key))?.byKey.value.get(key);
}

function withPresentNames(item: SearchItem): SearchItem {
  return plainItem(item, ({ key, name }) => linkedItem(key)?.title ?? name);
}

const index = computed(() => bySource.flatMap((source) => source.index.value));
const linkable = computed(() =>
  buildSearchIndex(
    bySource.flatMap(({ byKey }) => [...byKey.value.values()]).filter((item) => item.linkable),
    { titlesOnly: true },
  ),
);

export function matchesOf(query: string): SearchItem[] {
  records.requireAll();
  return search(index.value, query);
}

/** What a note may link to, by name alone. With no query, all of it. */
export function linkableMatches(query: string): SearchItem[] {
  records.requireAll();
  return query ? search(linkable.value, query) : linkable.value.map(({ item }) => item);
}

/** The other items whose notes link to this one. */
export function mentionsOf(key: string): SearchItem[] {
  records.requireAll();
  return bySource
    .flatMap(({ linking }) => linking.value)
    .filter(({ item, keys }) => keys.includes(key) && keyOf(item) !== key)
    .map(({ item }) => withPresentNames(item));
}

/** The item with a key, if it is still there and this device may show it. */
export function findItem(key: string): SearchItem | undefined {
  const item = itemsByKey(records, [key]).get(key);
  return item && isOffered(item) ? item : undefined;
}

/** Adds the screen under the search, for the found screen's Back button. */
function withWayBack(to: string): string {
  const here = new URLSearchParams(address.value.search);
  here.delete('search');
  here.delete('look-up');
  const back = `${address.value.pathname}?${here}`.replace(/\?$/, '');
  return back === to ? to : `${to}${to.includes('?') ? '&' : '?'}${new URLSearchParams({ back })}`;
}

/** Goes to the item's own screen or sheet. */
export function openInFull(item: SearchItem): void {
  if ('to' in item) {
    go(withWayBack(item.to));
    return;
  }
  const [name, id] = item.sheet;
  // Left open, it would lie beneath, and show unseen any term tapped in the new sheet.
  sheet('look-up').close();
  sheet(name).open(id);
}

export function roll(table: string): void {
  act(rollTable, { tables: tablesIn(records), table });
}

/** Builds the index while the keyboard opens, so that the first letter need not wait for it. */
export function prepareIndex(): void {
  // A failed read is reported when the search itself makes it.
  records.whenLoaded(() => matchesOf('')).catch(() => {});
}
