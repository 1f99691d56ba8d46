import { passTime, resetPayUp, sleepOffPoison } from '../../../characters';
import type { Chance, Draft } from '../../../engine';
import { advanceGloom } from '../../gloom/rules/gloom';
import { Journey } from '../../journey/records';
import { lastBreathsOwed } from '../../journey/rules/travellers';

const MINUTES_A_DAY = 24 * 60;

/** Camps for the night, lets a day pass for conditions and Gloom, and starts the next. Returns what happened, as sentences. */
export function endDay(draft: Draft, { id }: Pick<Journey, 'id'>, chance: Chance, slept = true): string[] {
  const { party } = draft.update(Journey, id, { day: draft.get(Journey, id).day + 1 });
  resetPayUp(draft, party);
  return [
    ...lastBreathsOwed(draft, party),
    // Sleep comes first, or poison would be rolled for all 24 hours.
    ...(slept ? sleepOffPoison(draft, party, chance) : []),
    ...passTime(draft, party, MINUTES_A_DAY, chance),
    ...advanceGloom(draft, MINUTES_A_DAY, party),
  ];
}
