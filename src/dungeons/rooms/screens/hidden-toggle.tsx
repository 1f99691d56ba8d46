import type { VNode } from 'preact';
import { edit } from '../../../engine';
import { act } from '../../../store';
import { Toggle } from '../../../ui';
import { Passage } from '../records';
import type { MappedConnection } from '../rules/dungeon';
import { numeralOf } from '../rules/passages';

export function HiddenToggle({
  way: { passage, from, to },
  label,
}: {
  way: MappedConnection;
  label: string;
}): VNode {
  const setHidden = (hidden: boolean): void => {
    const text = `${hidden ? 'Hid' : 'Revealed'} the passage from ${numeralOf(from)} to ${numeralOf(to)}`;
    act(edit(Passage, passage.id, { hidden }, text));
  };
  return <Toggle label={label} on={!!passage.hidden} onChange={setHidden} />;
}
