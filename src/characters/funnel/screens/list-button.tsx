import type { VNode } from 'preact';
import { act } from '../../../store';
import { Button } from '../../../ui';
import type { FunnelRun } from '../rules/play';
import { rollResult } from '../rules/results';
import { listSheet } from './lists';

/** Opens the list that a move calls for. A numbered one is rolled at once. */
export function ListButton({ funnel, starter, to }: FunnelRun & { to?: string }): VNode | null {
  const list = starter.lists.find(({ id }) => id === to);
  if (!list) return null;
  if (list.use !== 'roll') return <Button onClick={() => listSheet.open(list.id)}>{list.title}</Button>;
  return (
    <Button icon="gi:rolling-dices" onClick={() => act(rollResult, { funnel: funnel.id, from: list.id })}>
      {list.title}
    </Button>
  );
}
