import type { VNode } from 'preact';
import { classes, useShown } from '../../../ui';
import type { ChaseView } from '../rules/players-view';
import { Lane, MAX_FULL_LANES } from './lane';

export default function ShownChase(): VNode | null {
  const view = useShown<ChaseView>('chase');
  if (!view) return null;
  return (
    <div class={classes('chase-course', view.lanes.length > MAX_FULL_LANES && 'chase-crowded')}>
      <div class="chase-lanes">
        {view.lanes.map((lane, at) => (
          <Lane key={at} {...lane} target={view.target} />
        ))}
      </div>
    </div>
  );
}
