import type { Chance, Draft } from '../../../engine';
import { passNight } from '../../camp/rules/camp';
import { Journey } from '../../journey/records';

const MINUTES_A_DAY = 24 * 60;

/** Camps for the night, lets a day pass for conditions and Gloom, and starts the next. Returns what happened, as sentences. */
export function endDay(draft: Draft, { id }: Pick<Journey, 'id'>, chance: Chance, slept = true): string[] {
  const { party } = draft.update(Journey, id, { day: draft.get(Journey, id).day + 1 });
  return passNight(draft, { party, minutes: MINUTES_A_DAY, slept }, chance);
}
