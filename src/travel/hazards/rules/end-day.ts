import { passTime } from '../../../characters';
import type { Chance, Draft } from '../../../engine';
import { advanceGloom } from '../../gloom/rules/gloom';
import { Journey } from '../../journey/records';

const MINUTES_A_DAY = 24 * 60;

/** Starts a journey's next day, after a day has passed for conditions and Gloom. Returns what happened, as sentences. */
export function endDay(draft: Draft, { id }: Pick<Journey, 'id'>, chance: Chance): string[] {
  const { party } = draft.update(Journey, id, { day: draft.get(Journey, id).day + 1 });
  return [...passTime(draft, party, MINUTES_A_DAY, chance), ...advanceGloom(draft, MINUTES_A_DAY, party)];
}
