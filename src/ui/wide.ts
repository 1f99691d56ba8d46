import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { isPlayer } from './role';

// 900 px at the usual text size. Larger text needs a wider window for three columns.
const query = matchMedia('(width >= 56.25em)');
const hasRoom = signal(query.matches);
query.addEventListener('change', () => (hasRoom.value = query.matches));

/** Whether the party, the screen and the reference pane stand side by side, with sheets as panes. */
export const isWide: ReadonlySignal<boolean> = computed(() => hasRoom.value && !isPlayer.value);
