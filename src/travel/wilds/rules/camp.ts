import type { Creature } from '../../../characters';
import {
  Character,
  cannotRest,
  eat,
  foodSupplyOf,
  hasXpToAdvance,
  healAtCamp,
  resetPayUp,
  sleepOffPoison,
  whoGoesWithout,
} from '../../../characters';
import type { Chance, Draft, Outcome, Records } from '../../../engine';
import { counted, listed, refuse } from '../../../engine';
import { endDay } from '../../hazards/rules/end-day';
import { Journey } from '../../journey/records';
import { endJourney, ongoingJourney } from '../../journey/rules/journey';
import { travellersIn } from '../../journey/rules/travellers';
import { TravelRoll, WildsTravel } from '../records';
import { rollersIn, rollTravelMove, travelRollsOf } from './roll';
import { daysLeft, subtractDayTravelled, wildsTravelOf } from './travel';

export function watchOrder(records: Records, { id, party }: Journey): Creature[] {
  const { watch } = wildsTravelOf(records, id);
  const place = (one: Creature): number => (watch.includes(one.id) ? watch.indexOf(one.id) : watch.length);
  return rollersIn(records, party).sort((a, b) => place(a) - place(b));
}

/** When water is short, the worst hurt drink first. */
export function whoGoesThirsty(records: Records, { id, party }: Journey): Creature[] {
  const { dry, water } = wildsTravelOf(records, id);
  return dry
    ? travellersIn(records, party)
        .sort((a, b) => b.maxHp - b.hp - (a.maxHp - a.hp))
        .slice(water)
    : [];
}

function eatMeal(draft: Draft, party: string, without?: readonly string[]): { text: string; eaten: number } {
  const food = foodSupplyOf(draft, party);
  return food.eaters.length > 0
    ? eat(draft, { party, without: without ?? whoGoesWithout(food) })
    : { text: 'No one needs food', eaten: 0 };
}

function drinkWater(draft: Draft, journey: Journey): Creature[] {
  const thirsty = whoGoesThirsty(draft, journey);
  const { id, dry, water } = wildsTravelOf(draft, journey.id);
  if (dry)
    draft.update(WildsTravel, id, { water: Math.max(0, water - travellersIn(draft, journey.party).length) });
  return thirsty;
}

const thirstText = (thirsty: Creature[]): string[] =>
  thirsty.length > 0 ? [`No water for ${listed(thirsty.map(({ name }) => name))}`] : [];

/** Those who ate, drank and can rest heal, and may level up. */
function restTravellers(
  draft: Draft,
  party: string,
  thirsty: readonly Creature[],
): { healed: Record<string, number>; news: string[] } {
  const healed: Record<string, number> = {};
  const news: string[] = [];
  for (const traveller of travellersIn(draft, party)) {
    const { id, name, daysHungry } = traveller;
    if (daysHungry || cannotRest(draft, party, id) || thirsty.some((other) => other.id === id)) continue;
    healed[id] = healAtCamp(draft, traveller);
    if (healed[id]) news.push(`${name} healed ${healed[id]}`);
    const character = draft.find(Character, id);
    if (character?.level && hasXpToAdvance(character)) news.push(`${name} may level up`);
  }
  resetPayUp(draft, party);
  return { healed, news };
}

/** Rolls Manage Provisions, feeds the party, rolls for the night, heals and starts the next day, as one step. */
export function makeCamp(
  draft: Draft,
  { id, without, watched = true }: { id: string; without?: readonly string[]; watched?: boolean },
  chance: Chance,
): Outcome {
  const journey = ongoingJourney(draft, id);
  const { party } = journey;
  if (wildsTravelOf(draft, id).safe) refuse('A Journey by a safe route pays for its food on arrival.');
  for (const roll of travelRollsOf(draft, id)) draft.remove(TravelRoll, roll.id);
  subtractDayTravelled(draft, id);
  const provisions = rollTravelMove(draft, { id, move: 'wilds/manage-provisions' }, chance);
  const { text, eaten } = eatMeal(draft, party, without);
  const thirsty = drinkWater(draft, journey);
  const night = watched ? rollTravelMove(draft, { id, move: 'wilds/make-camp' }, chance) : undefined;
  const { healed, news: rest } = restTravellers(draft, party, thirsty);
  const news = [text, ...thirstText(thirsty), ...rest, ...sleepOffPoison(draft, party, chance)];
  const summary = [...news, ...endDay(draft, journey, chance)]
    .map((line) => line.replace(/\.$/, ''))
    .join('. ');
  draft.update(TravelRoll, provisions.roll.id, { eaten, news: [summary] });
  if (night) draft.update(TravelRoll, night.roll.id, { healed });
  return { text: `Made camp. ${summary}. ${provisions.text}${night ? `. ${night.text}` : ''}` };
}

/** A day on a safe route. Its food is taken when the Journey ends. */
export function passSafeDay(draft: Draft, id: string, chance: Chance): Outcome {
  const journey = ongoingJourney(draft, id);
  subtractDayTravelled(draft, id);
  const news = [...thirstText(drinkWater(draft, journey)), ...endDay(draft, journey, chance)];
  return { text: [`Day ${journey.day} on the road to ${journey.name}`, ...news].join('. ') };
}

/** Ends a journey where the party is. On a safe route, the food for the days so far is eaten now. */
export function stopJourney(draft: Draft, id: string, chance: Chance): Outcome {
  const { party, day, procedure } = ongoingJourney(draft, id);
  for (const roll of travelRollsOf(draft, id)) draft.remove(TravelRoll, roll.id);
  if (
    procedure !== 'wilds' ||
    !wildsTravelOf(draft, id).safe ||
    day === 1 ||
    rollersIn(draft, party).length === 0
  )
    return endJourney(draft, id);
  const { roll, text } = rollTravelMove(draft, { id, move: 'wilds/manage-provisions' }, chance);
  const needed = (day - 1) * foodSupplyOf(draft, party).rationsADay;
  let eaten = 0;
  for (let meal = 1; meal < day; meal++) eaten += eatMeal(draft, party).eaten;
  const meals = `Ate ${counted(eaten, 'ration')} in ${counted(day - 1, 'day')}${eaten < needed ? `, ${needed - eaten} too few` : ''}`;
  draft.update(TravelRoll, roll.id, { eaten, news: [meals] });
  return { text: `${endJourney(draft, id).text}. ${meals}. ${text}` };
}

/** Passes all the remaining days of a safe route. */
export function finishSafeJourney(draft: Draft, id: string, chance: Chance): Outcome {
  const news: string[] = [];
  const journey = ongoingJourney(draft, id);
  for (let days = daysLeft(draft, journey); days > 0; days--)
    news.push(...thirstText(drinkWater(draft, journey)), ...endDay(draft, journey, chance));
  draft.update(Journey, id, { left: 0 });
  return { text: [stopJourney(draft, id, chance).text, ...new Set(news)].join('. ') };
}
