import type { VNode } from 'preact';
import { messageOf } from '../../engine';
import { Button, EmptyState } from '../../ui';
import { applyUpdate, waitingUpdate } from '../offline';

/** Shown in place of the app when the campaigns could not be read. */
export function OpenFailed({ error }: { error: unknown }): VNode {
  return (
    <main class="screen open-failed">
      <div class="bar">
        <h1>Rushlight</h1>
      </div>
      <EmptyState icon="gi:locked-chest" title="Your campaigns could not be opened">
        {messageOf(error)} Nothing has been deleted.
      </EmptyState>
      <div class="dock">
        <Button look="main" onClick={waitingUpdate.value ? applyUpdate : () => location.reload()}>
          {waitingUpdate.value ? 'Update' : 'Try again'}
        </Button>
      </div>
    </main>
  );
}
