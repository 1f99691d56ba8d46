import type { VNode } from 'preact';
import { BAND_ORDER, isInEffect } from '../../../engine';
import { records, store } from '../../../store';
import { currentRun } from '../rules/play';
import { ListButton } from './list-button';
import { LastResult } from './results';

/** `id` is `move@band`. */
export default function MoveFollowUp({ id }: { id: string }): VNode | null {
  const [move, rolled] = id.split('@');
  const run = currentRun(records);
  const band = BAND_ORDER.find((one) => one === rolled);
  const to = band && run?.starter.moves.find((one) => one.id === move)?.leads[band];
  if (!run || !to) return null;
  // What an earlier roll led to is no part of this one.
  const roll = store.tail.value.findLast((entry) => entry.topic === 'roll' && isInEffect(entry));
  return (
    <div class="stack funnel-follow-up">
      <LastResult funnel={run.funnel} from={to} since={roll?.id} />
      <ListButton {...run} to={to} />
    </div>
  );
}
