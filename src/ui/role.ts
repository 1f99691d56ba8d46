import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { remembered } from './remembered';

/** Whose device this is. */
export const role: Signal<'gm' | 'player'> = remembered('role', 'gm');

export const isPlayer: ReadonlySignal<boolean> = computed(() => role.value === 'player');
