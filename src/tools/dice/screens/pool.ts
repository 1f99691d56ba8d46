import { type Signal, signal } from '@preact/signals';
import { act, chosenDice, localSignal } from '../../../store';
import { sheet } from '../../../ui';
import type { Favourite } from '../records';
import { abilitiesIn } from '../rules/abilities';
import { rollDieOfFate } from '../rules/fate';
import { rollFavourite } from '../rules/favourites';
import { withDie, withModifier } from '../rules/pool';
import { rollPool } from '../rules/tray';
import { rollUsageDie } from '../rules/usage';
import { vibrate } from './motion';

/** The notation in the tray, shared by its screen and its sheet. */
export const pool: Signal<string> = localSignal('pool', '2d6');

/** Whether the pool is left over from a roll, in which case the next die starts a new one. */
const poolWasRolled = signal(true);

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

/** The party's features draw the sheet, and make the roll. */
function askWhose(notation: string, favourite = ''): void {
  pool.value = notation;
  poolWasRolled.value = true;
  sheet('roll-for').open(`${chosenDice() ?? ''}@${favourite}@${notation}`);
}

export function roll(notation = pool.value): void {
  if (abilitiesIn(notation).length > 0) askWhose(notation);
  else act(rollPool, notation, () => afterRoll(notation));
}

export function rollSaved({ id, notation }: Favourite): void {
  if (abilitiesIn(notation).length > 0) askWhose(notation, id);
  else act(rollFavourite, id, () => afterRoll(notation));
}

export function rollUsage(id: string): void {
  act(rollUsageDie, id, vibrate);
}

export function rollFate(): void {
  act(rollDieOfFate, undefined, vibrate);
}
