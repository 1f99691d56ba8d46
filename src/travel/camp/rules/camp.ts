import type { Creature } from '../../../characters';
import {
  alliesIn,
  Character,
  canAct,
  cannotRest,
  feedWithoutRations,
  hasXpToAdvance,
  healAtCamp,
  type MealPlan,
  passTime,
  resetPayUp,
  restCompanion,
  rollCampHealing,
  sleepOffPoison,
} from '../../../characters';
import { type Chance, type Draft, joinSentences, type Outcome, refuse } from '../../../engine';
import { advanceGloom } from '../../gloom/rules/gloom';
import { journeyOf } from '../../journey/rules/journey';
import { lastBreathsOwed } from '../../journey/rules/last-breaths';
import { eatMeal } from './meal';

const NIGHT_MINUTES = 8 * 60;

/** Those who ate, drank and can rest heal, and may level up. */
export function restTravellers(
  draft: Draft,
  party: string,
  chance: Chance,
  thirsty: readonly Creature[] = [],
): { healed: Record<string, number>; news: string[] } {
  const healed: Record<string, number> = {};
  const news: string[] = [];
  const extra = rollCampHealing(draft, party, chance);
  for (const traveller of alliesIn(draft, party)) {
    const { id, name, daysHungry } = traveller;
    if (
      !canAct(traveller) ||
      daysHungry ||
      cannotRest(draft, party, id) ||
      thirsty.some((other) => other.id === id)
    )
      continue;
    healed[id] = healAtCamp(draft, traveller, extra);
    if (healed[id]) news.push(`${name} healed ${healed[id]}`);
    const character = draft.find(Character, id);
    if (character && restCompanion(draft, id)) news.push(`${name}’s companion regained its ferocity`);
    if (character?.level && hasXpToAdvance(character)) news.push(`${name} may level up`);
  }
  return { healed, news };
}

/** What follows every camp: followers can be paid again, and time passes for conditions and Gloom. Returns sentences. */
export function passNight(
  draft: Draft,
  { party, minutes, slept = true }: { party: string; minutes: number; slept?: boolean },
  chance: Chance,
): string[] {
  resetPayUp(draft, party);
  return [
    ...lastBreathsOwed(draft, party),
    // Sleep comes first, or poison would be rolled for every hour.
    ...(slept ? sleepOffPoison(draft, party, chance) : []),
    ...passTime(draft, party, minutes, chance),
    ...advanceGloom(draft, minutes, party),
  ];
}

/** Make Camp away from any journey. */
export function campHere(
  draft: Draft,
  { party, fed, ...meal }: { party: string; fed?: boolean } & MealPlan,
  chance: Chance,
): Outcome {
  if (journeyOf(draft, party)) refuse('The party is on a journey, so it makes camp on the road.');
  if (fed) feedWithoutRations(draft, party);
  const eaten = fed ? undefined : eatMeal(draft, party, meal).text;
  const { news } = restTravellers(draft, party, chance);
  return {
    text: joinSentences(
      'Made camp',
      eaten,
      ...news,
      ...passNight(draft, { party, minutes: NIGHT_MINUTES }, chance),
    ),
  };
}
