import { type Signal, signal } from '@preact/signals';
import { act } from '../../../store/client';
import { remembered } from '../../../ui/remembered';
import { withDie, withModifier } from '../rules/pool';
import { rollPool } from '../rules/tray';

/** The notation in the tray, shared by its screen and its sheet. */
export const pool: Signal<string> = remembered('pool', '2d6');

/** Whether the pool is left over from a roll, in which case the next die starts a new one. */
export const spent = signal(true);

export function setPool(notation: string): void {
  pool.value = notation;
  spent.value = false;
}

export function addDie(sides: number): void {
  setPool(withDie(spent.value ? '' : pool.value, sides));
}

export function addModifier(by: number): void {
  pool.value = withModifier(pool.value, by);
}

export function roll(notation = pool.value): void {
  act(rollPool, notation, () => {
    pool.value = notation;
    spent.value = true;
  });
}
