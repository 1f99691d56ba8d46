import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { localSignal } from '../store';

/** Whose device this is. */
export const role: Signal<'gm' | 'player'> = localSignal('role', 'gm');

export const isPlayer: ReadonlySignal<boolean> = computed(() => role.value === 'player');
