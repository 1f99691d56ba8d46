import { computed, type ReadonlySignal } from '@preact/signals';
import { isInEffect } from '../../../engine';
import { store } from '../../../store';
import { type RolledMove, rolledMoveIn } from '../rules/roll';

/** How many steps a result stays for, so that a wound or a boon can come between a roll and its damage. */
const STEPS_SHOWN = 6;

/** The latest roll as it now stands, and the id of its journal entry. */
export const latestRoll: ReadonlySignal<{ roll: RolledMove; entry: string } | undefined> = computed(() => {
  const entry = store.tail.value.filter(isInEffect).slice(-STEPS_SHOWN).findLast(rolledMoveIn);
  const roll = entry && rolledMoveIn(entry);
  return roll && { roll, entry: entry.id };
});

const justRolled = computed(() => {
  const last = store.tail.value.at(-1);
  return last && isInEffect(last) ? rolledMoveIn(last) : undefined;
});

/** The roll that this character has just made, if that was the last step. */
export function freshRoll(id: string): RolledMove | undefined {
  const roll = justRolled.value;
  return roll?.character === id ? roll : undefined;
}
