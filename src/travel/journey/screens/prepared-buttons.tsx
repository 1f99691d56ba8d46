import type { VNode } from 'preact';
import { ENTRY_TYPE_NAMES } from '../../../content/perilous-wilds/almanac/tags';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { ENTRY_TYPES } from '../../../world';
import { Journey } from '../records';
import { unusedEntriesOn } from '../rules/route';

/** Opens the almanac's unused entries, for a procedure that never rolls Discoveries or Dangers. */
export default function PreparedButtons({ id }: { id: string }): VNode | null {
  const buttons = ENTRY_TYPES.flatMap((sort) => {
    const { length } = unusedEntriesOn(records, records.find(Journey, id), sort);
    const [one, many] = ENTRY_TYPE_NAMES[sort];
    return length > 0 ? (
      <Button key={sort} hint="in the almanac" onClick={() => sheet('almanac').open(sort)}>
        {counted(length, one, many)}
      </Button>
    ) : (
      []
    );
  });
  return buttons.length > 0 ? <div class="cluster">{buttons}</div> : null;
}
