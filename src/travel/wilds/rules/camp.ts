import { Character } from '../../../characters/party/records';
import { eat, larderOf, whoGoesWithout } from '../../../characters/party/rules/food';
import { livingIn } from '../../../characters/party/rules/parties';
import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { counted, listed } from '../../../engine/words';
import { cannotRest } from '../../hazards/rules/conditions';
import { endDay } from '../../hazards/rules/end-day';
import { sleep } from '../../hazards/rules/time';
import { Journey } from '../../journey/records';
import { endJourney, underWay } from '../../journey/rules/journey';
import { TravelRoll, Trek } from '../records';
import { type Hand, handsOf, restFollowers } from './hands';
import { rollsOf, rollTravel } from './roll';
import { coverGround, daysLeft, trekOf } from './trek';

export function watchOrder(records: Records, { id, party }: Journey): Hand[] {
  const { watch } = trekOf(records, id);
  const place = (hand: Hand): number => (watch.includes(hand.id) ? watch.indexOf(hand.id) : watch.length);
  return handsOf(records, party).sort((a, b) => place(a) - place(b));
}

/** When water is short, the worst hurt drink first. */
export function whoThirsts(records: Records, { id, party }: Journey): Hand[] {
  const { dry, water } = trekOf(records, id);
  return dry
    ? handsOf(records, party)
        .sort((a, b) => b.wounds - a.wounds)
        .slice(water)
    : [];
}

function feed(draft: Draft, party: string, without?: readonly string[]): { text: string; eaten: number } {
  const larder = larderOf(draft, party);
  return larder.eaters.length > 0
    ? eat(draft, { party, without: without ?? whoGoesWithout(larder) })
    : { text: 'No one needs food', eaten: 0 };
}

function drink(draft: Draft, journey: Journey): Hand[] {
  const thirsty = whoThirsts(draft, journey);
  const { id, dry, water } = trekOf(draft, journey.id);
  if (dry) draft.update(Trek, id, { water: Math.max(0, water - handsOf(draft, journey.party).length) });
  return thirsty;
}

const thirstNews = (thirsty: Hand[]): string[] =>
  thirsty.length > 0 ? [`No water for ${listed(thirsty.map(({ name }) => name))}`] : [];

/** Provisions, the meal, the night's roll, healing and the new day, as one step. */
export function makeCamp(
  draft: Draft,
  { id, without, watched = true }: { id: string; without?: readonly string[]; watched?: boolean },
  chance: Chance,
): Outcome {
  const journey = underWay(draft, id);
  const { party } = journey;
  if (trekOf(draft, id).safe) refuse('A Journey by a safe route pays for its food on arrival.');
  for (const roll of rollsOf(draft, id)) draft.remove(TravelRoll, roll.id);
  coverGround(draft, id);
  const supper = rollTravel(draft, { id, move: 'wilds/manage-provisions' }, chance);
  const { text, eaten } = feed(draft, party, without);
  const thirsty = drink(draft, journey);
  const night = watched ? rollTravel(draft, { id, move: 'wilds/make-camp' }, chance) : undefined;
  const healed: Record<string, number> = {};
  const news = [text, ...thirstNews(thirsty)];
  for (const { id: who, name, hp, maxHp, daysHungry, level, xp } of livingIn(draft, party)) {
    if (daysHungry || cannotRest(draft, party, who) || thirsty.some((hand) => hand.id === who)) continue;
    const gain = Math.max(0, Math.min(maxHp - hp, Math.ceil(maxHp / 2)));
    healed[who] = gain;
    draft.update(Character, who, { hp: hp + gain });
    if (gain > 0) news.push(`${name} healed ${gain}`);
    if (level > 0 && level < 10 && xp >= level + 7) news.push(`${name} may level up`);
  }
  news.push(...restFollowers(draft, party, thirsty), ...sleep(draft, party, chance));
  const told = [...news, ...endDay(draft, journey, chance)].map((line) => line.replace(/\.$/, '')).join('. ');
  draft.update(TravelRoll, supper.roll.id, { eaten, news: [told] });
  if (night) draft.update(TravelRoll, night.roll.id, { healed });
  return { text: `Made camp. ${told}. ${supper.text}${night ? `. ${night.text}` : ''}` };
}

/** A day on a safe route. Its food is owed until the Journey ends. */
export function travelOn(draft: Draft, id: string, chance: Chance): Outcome {
  const journey = underWay(draft, id);
  coverGround(draft, id);
  const news = [...thirstNews(drink(draft, journey)), ...endDay(draft, journey, chance)];
  return { text: [`Day ${journey.day} on the road to ${journey.name}`, ...news].join('. ') };
}

/** Ends a journey where it stands. One by a safe route now pays for the days gone by. */
export function stop(draft: Draft, id: string, chance: Chance): Outcome {
  const { party, day, procedure } = underWay(draft, id);
  for (const roll of rollsOf(draft, id)) draft.remove(TravelRoll, roll.id);
  if (procedure !== 'wilds' || !trekOf(draft, id).safe || day === 1 || handsOf(draft, party).length === 0)
    return endJourney(draft, id);
  const { roll, text } = rollTravel(draft, { id, move: 'wilds/manage-provisions' }, chance);
  const short = (day - 1) * larderOf(draft, party).rationsADay;
  let eaten = 0;
  for (let meal = 1; meal < day; meal++) eaten += feed(draft, party).eaten;
  const meals = `Ate ${counted(eaten, 'ration')} in ${counted(day - 1, 'day')}${eaten < short ? `, ${short - eaten} too few` : ''}`;
  draft.update(TravelRoll, roll.id, { eaten, news: [meals] });
  return { text: `${endJourney(draft, id).text}. ${meals}. ${text}` };
}

/** Lets the rest of a safe route go by. */
export function arrive(draft: Draft, id: string, chance: Chance): Outcome {
  const news: string[] = [];
  const journey = underWay(draft, id);
  for (let days = daysLeft(draft, journey); days > 0; days--)
    news.push(...thirstNews(drink(draft, journey)), ...endDay(draft, journey, chance));
  draft.update(Journey, id, { left: 0 });
  return { text: [stop(draft, id, chance).text, ...new Set(news)].join('. ') };
}
