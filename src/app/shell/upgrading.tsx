import type { VNode } from 'preact';
import { EmptyState } from '../../ui';

/** Shown in place of the app while the database moves to a new format. */
export function Upgrading({ done }: { done: number }): VNode {
  return (
    <main class="screen open-failed">
      <EmptyState icon="gi:locked-chest" title="Updating your campaigns">
        This happens once. If it is interrupted, nothing is lost.
      </EmptyState>
      <progress aria-label="Updating your campaigns" value={done} />
    </main>
  );
}
