import type { VNode } from 'preact';
import { Button, EmptyState, linkOn, Slot } from '../../../../ui';
import { hostLink, type LinkState, type Role } from '../../../link/devices';
import { STATE_NAMES } from './words';

const MEANINGS: Record<LinkState, string> = {
  linked: 'Changes go to the GM, and come back, as they are made.',
  'catching-up': 'This device and the GM’s are trading what each has missed.',
  lost: 'Play on: nothing is lost. It keeps trying, and catches up when the GM’s device is back in reach.',
};
const ENDED = 'Play on: nothing is lost. Scan the GM’s code again, and this device catches up.';

function joinedAs(role: Role | undefined): string {
  if (!role) return '';
  if (role.type === 'player') return ` as ${role.player}`;
  return role.type === 'gm' ? ' as the GM’s other device' : ' as a display';
}

/** The side that scans: how its link to the GM stands. */
export function GuestView(): VNode {
  const { state, ended, problem, role } = hostLink.value ?? { state: 'lost', ended: true };
  if (!linkOn.value)
    return (
      <EmptyState icon="gi:linked-rings" title="Play live">
        Join the GM’s Wi-Fi or hotspot, then scan their code. Wounds and rolls show on both devices at once,
        with no internet.
      </EmptyState>
    );
  return (
    <>
      <div role="status">
        <EmptyState
          icon={state === 'lost' ? 'gi:breaking-chain' : 'gi:linked-rings'}
          title={state === 'lost' ? 'The link is lost' : STATE_NAMES[state] + joinedAs(role)}
        >
          {problem ?? (ended ? ENDED : MEANINGS[state])}
        </EmptyState>
      </div>
      {role?.type === 'display' && <Button to="/display">Open the display</Button>}
      {state === 'lost' && <Button to="/share">Use parcels</Button>}
      <Slot name="link" />
    </>
  );
}
