import { alliesIn, type Creature, foodSupplyOf, type MealPlan } from '../../../characters';
import type { Chance, Draft, Outcome, Records } from '../../../engine';
import { counted, joinSentences, listed, NOTE_LIMIT, refuse } from '../../../engine';
import { restTravellers } from '../../camp/rules/camp';
import { eatMeal } from '../../camp/rules/meal';
import { endDay } from '../../hazards/rules/end-day';
import { Journey } from '../../journey/records';
import { endJourney, ongoingJourney } from '../../journey/rules/journey';
import { keepDailyResults } from '../../kuyama/rules/kept-results';
import { TravelRoll, WildsTravel } from '../records';
import { keepUnusedRolls } from './kept-rolls';
import { rollersIn, rollTravelMove, type TravelMoveId } from './roll';
import { daysLeft, subtractDayTravelled, wildsTravelOf } from './travel';

export function watchOrder(records: Records, { id, party }: Journey): Creature[] {
  const { watch } = wildsTravelOf(records, id);
  const place = (one: Creature): number => (watch.includes(one.id) ? watch.indexOf(one.id) : watch.length);
  return rollersIn(records, party, 'wilds/make-camp').sort((a, b) => place(a) - place(b));
}

/** When water is short, the worst hurt drink first. */
export function whoGoesThirsty(records: Records, { id, party }: Journey): Creature[] {
  const { dry, water } = wildsTravelOf(records, id);
  return dry
    ? alliesIn(records, party)
        .sort((a, b) => b.maxHp - b.hp - (a.maxHp - a.hp))
        .slice(water)
    : [];
}

function drinkWater(draft: Draft, journey: Journey): Creature[] {
  const thirsty = whoGoesThirsty(draft, journey);
  const { id, dry, water } = wildsTravelOf(draft, journey.id);
  if (dry)
    draft.update(WildsTravel, id, { water: Math.max(0, water - alliesIn(draft, journey.party).length) });
  return thirsty;
}

const thirstText = (thirsty: Creature[]): string[] =>
  thirsty.length > 0 ? [`No water for ${listed(thirsty.map(({ name }) => name))}`] : [];

/** A party with everyone at 0 HP still eats and sleeps, but rolls nothing. */
function rollIfAble(
  draft: Draft,
  { id, party }: Journey,
  move: TravelMoveId,
  chance: Chance,
): ReturnType<typeof rollTravelMove> | undefined {
  return rollersIn(draft, party, move).length > 0 ? rollTravelMove(draft, { id, move }, chance) : undefined;
}

/** Rolls Manage Provisions, feeds the party, rolls for the night, heals and starts the next day, as one step. */
export function makeCamp(
  draft: Draft,
  { id, watched = true, ...meal }: { id: string; watched?: boolean } & MealPlan,
  chance: Chance,
): Outcome {
  const journey = ongoingJourney(draft, id);
  const { party } = journey;
  if (wildsTravelOf(draft, id).safe) refuse('A Journey by a safe route pays for its food on arrival.');
  keepUnusedRolls(draft, journey);
  subtractDayTravelled(draft, id);
  const provisions = rollIfAble(draft, journey, 'wilds/manage-provisions', chance);
  const { text, eaten } = eatMeal(draft, party, meal);
  const thirsty = drinkWater(draft, journey);
  const night = watched ? rollIfAble(draft, journey, 'wilds/make-camp', chance) : undefined;
  const { healed, news } = restTravellers(draft, party, chance, thirsty);
  const summary = joinSentences(text, ...thirstText(thirsty), ...news, ...endDay(draft, journey, chance));
  if (provisions)
    draft.update(TravelRoll, provisions.roll.id, { eaten, news: [summary.slice(0, NOTE_LIMIT)] });
  if (night) draft.update(TravelRoll, night.roll.id, { healed });
  return { text: joinSentences('Made camp', summary, provisions?.text, night?.text) };
}

/** A day on a safe route. Its food is taken when the Journey ends. */
export function passSafeDay(draft: Draft, id: string, chance: Chance): Outcome {
  const journey = ongoingJourney(draft, id);
  subtractDayTravelled(draft, id);
  const news = [...thirstText(drinkWater(draft, journey)), ...endDay(draft, journey, chance)];
  return { text: joinSentences(`Day ${journey.day} on the road to ${journey.name}`, ...news) };
}

/** Eats the food for the days of a safe route, and returns what happened. */
function payForSafeDays(draft: Draft, journey: Journey, chance: Chance): string {
  const { party, day } = journey;
  const provisions = rollIfAble(draft, journey, 'wilds/manage-provisions', chance);
  const before = foodSupplyOf(draft, party);
  let eaten = 0;
  for (let meal = 1; meal < day; meal++) eaten += eatMeal(draft, party).eaten;
  const opened = before.provisions - foodSupplyOf(draft, party).provisions;
  const lacking = (day - 1 - opened) * before.rationsADay - eaten;
  const food = `${counted(eaten, 'ration')}${opened > 0 ? ` and ${counted(opened, 'provision')}` : ''}`;
  const meals = `Ate ${food} in ${counted(day - 1, 'day')}${lacking > 0 ? `, ${lacking} too few` : ''}`;
  if (provisions) draft.update(TravelRoll, provisions.roll.id, { eaten, news: [meals], kept: true });
  return joinSentences(meals, provisions?.text);
}

/** Ends a journey where the party is, and keeps its unused results. On a safe route, the food is eaten now. */
export function stopJourney(draft: Draft, id: string, chance: Chance): Outcome {
  const journey = ongoingJourney(draft, id);
  const wilds = journey.procedure === 'wilds';
  if (wilds) keepUnusedRolls(draft, journey);
  else keepDailyResults(draft, journey);
  const owesFood = wilds && wildsTravelOf(draft, id).safe && journey.day > 1;
  const meals = owesFood ? payForSafeDays(draft, journey, chance) : undefined;
  return { text: joinSentences(endJourney(draft, id).text, meals) };
}

/** Passes all the remaining days of a safe route. */
export function finishSafeJourney(draft: Draft, id: string, chance: Chance): Outcome {
  const news: string[] = [];
  const journey = ongoingJourney(draft, id);
  for (let days = daysLeft(draft, journey); days > 0; days--)
    news.push(...thirstText(drinkWater(draft, journey)), ...endDay(draft, journey, chance));
  draft.update(Journey, id, { left: 0 });
  return { text: joinSentences(stopJourney(draft, id, chance).text, ...new Set(news)) };
}
