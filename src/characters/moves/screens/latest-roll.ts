import { computed, type ReadonlySignal } from '@preact/signals';
import { isInEffect, LIVE_TOPIC } from '../../../engine';
import { records, store } from '../../../store';
import { isWaiting, type JournalRoll, rollsIn } from '../rules/open-rolls';
import { type RolledMove, rolledMoveIn } from '../rules/roll';

/** How many steps a result with nothing waiting stays for, so that a wound can come between a roll and its damage. */
const STEPS_SHOWN = 6;

/** The rolls at the journal's end, as they now stand. */
export const recentRolls: ReadonlySignal<JournalRoll[]> = computed(() => rollsIn(store.tail.value));

export function latestRoll(): JournalRoll | undefined {
  const roll = recentRolls.value.at(-1);
  const steps = store.tail.value.filter((entry) => isInEffect(entry) && entry.topic !== LIVE_TOPIC);
  const isRecent = steps.slice(-STEPS_SHOWN).some(rolledMoveIn);
  return roll && (isRecent || isWaiting(records, roll)) ? roll : undefined;
}

const justRolled = computed(() => {
  const last = store.lastOwn.value;
  return last && isInEffect(last) ? rolledMoveIn(last) : undefined;
});

/** The roll that this character has just made, if that was the last step. */
export function freshRoll(id: string): RolledMove | undefined {
  const roll = justRolled.value;
  return roll?.character === id ? roll : undefined;
}
