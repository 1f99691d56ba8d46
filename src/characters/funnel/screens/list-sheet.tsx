import type { VNode } from 'preact';
import { records } from '../../../store';
import { Sheet } from '../../../ui';
import { currentRun } from '../rules/play';
import { Entries, listSheet } from './lists';

/** The list that a move's result calls for. */
export default function ListSheet({ id }: { id: string }): VNode | null {
  const run = currentRun(records);
  const list = run?.starter.lists.find((one) => one.id === id);
  if (!run || !list) return null;
  return (
    <Sheet of={listSheet} title={list.title}>
      <Entries funnel={run.funnel} list={list} />
    </Sheet>
  );
}
