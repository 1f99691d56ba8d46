import { type Signal, signal } from '@preact/signals';
import { act, localSignal } from '../../../store';
import type { Favourite } from '../records';
import { rollDieOfFate } from '../rules/fate';
import { rollFavourite } from '../rules/favourites';
import { withDie, withModifier } from '../rules/pool';
import { rollPool } from '../rules/tray';
import { rollUsageDie } from '../rules/usage';
import { vibrate } from './motion';

/** The notation in the tray, shared by its screen and its sheet. */
export const pool: Signal<string> = localSignal('pool', '2d6');

/** Whether the pool is left over from a roll, in which case the next die starts a new one. */
export const poolWasRolled = signal(true);

export function setPool(notation: string): void {
  pool.value = notation;
  poolWasRolled.value = false;
}

export function addDie(sides: number): void {
  setPool(withDie(poolWasRolled.value ? '' : pool.value, sides));
}

export function addModifier(by: number): void {
  pool.value = withModifier(pool.value, by);
}

function afterRoll(notation: string): void {
  pool.value = notation;
  poolWasRolled.value = true;
  vibrate();
}

export function roll(notation = pool.value): void {
  act(rollPool, notation, () => afterRoll(notation));
}

export function rollSaved({ id, notation }: Favourite): void {
  act(rollFavourite, id, () => afterRoll(notation));
}

export function rollUsage(id: string): void {
  act(rollUsageDie, id, vibrate);
}

export function rollFate(): void {
  act(rollDieOfFate, undefined, vibrate);
}
