import type { Action, Records } from '../../../engine';
import { Pin } from '../records';

/** The keys of the search items that are pinned, oldest first. A table's key is its id. */
export function pinnedKeys(records: Records): string[] {
  return records.all(Pin).map(({ table }) => table);
}

export const togglePin: Action<{ key: string; title: string }> = (draft, { key, title }) => {
  const pins = draft.where(Pin, 'table', key);
  for (const pin of pins) draft.remove(Pin, pin.id);
  if (pins.length === 0) draft.add(Pin, { table: key });
  return { text: `${pins.length > 0 ? 'Unpinned' : 'Pinned'} ${title}` };
};
