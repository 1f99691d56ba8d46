import { computed, signal } from '@preact/signals';
import { localSignal } from '../../store';
import { address } from '../../ui';
import { hostLink, linkedDevices } from '../link/devices';
import type { DisplayState } from './messages';
import type { TableRoll } from './rules/rolls';
import type { Subject, View } from './rules/view';

export const rollsInSecret = localSignal('roll-in-secret', false);

/** What the GM has chosen for the display. */
export const displaySubject = localSignal<Subject>('display-shows', { type: 'party' });

/** On a display: all that it has. */
export const displayed = signal<DisplayState | undefined>(undefined);

/** The rolls that were not made in secret, newest first. */
export const tableRolls = signal<readonly TableRoll[]>([]);

/** Other devices' rolls since the row was last put away, newest first. */
export const freshRolls = signal<readonly TableRoll[]>([]);

/** Something to do, which waits in the row until it is done or put away. */
export const prompt = signal<{ text: string; button?: { text: string; onClick: () => void } } | undefined>(
  undefined,
);

export function showPrompt(shown: typeof prompt.value): void {
  freshRolls.value = [];
  prompt.value = shown;
}

/** On a player's device: what the GM last showed. */
export const shownView = signal<View | undefined>(undefined);

export const isDisplay = computed(
  () => address.value.pathname === '/display' || hostLink.value?.role?.type === 'display',
);

/** On the host: the players who have a device, in the order in which they joined. */
export const linkedPlayers = computed(() => [
  ...new Set(
    linkedDevices.value.flatMap(({ role, ended }) => (role.type === 'player' && !ended ? role.player : [])),
  ),
]);
