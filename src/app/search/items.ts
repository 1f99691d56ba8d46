import { computed } from '@preact/signals';
import type { SearchItem } from '../../engine';
import { act, records } from '../../store';
import { buildSearchIndex, rollTable, search, tablesIn } from '../../tools';
import { address, go, isPlayer, sheet } from '../../ui';
import { isAvailable } from '../availability';
import { itemsByKey, searchItemsIn } from '../catalogue/search-items';
import { hasScreen } from '../routes';

function isOffered(item: SearchItem): boolean {
  if (!isPlayer.value) return true;
  return !item.gm && ('to' in item ? hasScreen(item.to) : isAvailable('sheets', item.sheet[0]));
}

/** Made on the first letter typed, and again only after a record has changed. */
const index = computed(() => buildSearchIndex(searchItemsIn(records).filter(isOffered)));

export function matchesOf(query: string): SearchItem[] {
  records.requireAll();
  return search(index.value, query);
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
