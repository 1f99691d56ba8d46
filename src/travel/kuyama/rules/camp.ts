import {
  addCondition,
  creaturesIn,
  Dependant,
  eat,
  endEffect,
  feedWithoutRations,
  findCreature,
  foodSupplyOf,
  markDeprived,
  whoGoesWithout,
} from '../../../characters';
import { type Action, type Draft, NOTE_LIMIT, type Records, withStop } from '../../../engine';
import { restTravellers } from '../../camp/rules/camp';
import { endDay } from '../../hazards/rules/end-day';
import { Journey } from '../../journey/records';
import { endJourney, ongoingJourney } from '../../journey/rules/journey';
import { DAILY_FIELDS, KuyamaTravel } from '../records';
import { keepDailyResults } from './kept-results';
import { groundOf, isLost, kmToday, needsNavigation } from './pace';

/** Whether tonight's meal uses rations or provisions. */
export function eatsStoredFood(records: Records, travel: KuyamaTravel): boolean {
  return (
    !travel.fed &&
    groundOf(records, travel) !== 'safe' &&
    !(needsNavigation(records, travel) && travel.foraged)
  );
}

/** Who goes hungry tonight: the GM's choice or else a proposal, and no one if there is enough food. */
export function hungryTonight(records: Records, travel: KuyamaTravel, party: string): string[] {
  const proposed = eatsStoredFood(records, travel) ? whoGoesWithout(foodSupplyOf(records, party)) : [];
  // A stored choice may name a follower by their `eaterId`.
  const chosen = travel.without?.flatMap((id) => findCreature(records, id)?.id ?? []);
  return proposed.length > 0 ? (chosen ?? proposed) : [];
}

function eatMeal(draft: Draft, travel: KuyamaTravel, party: string): string {
  if (!eatsStoredFood(draft, travel) || foodSupplyOf(draft, party).eaters.length === 0) {
    feedWithoutRations(draft, party);
    return 'No food used.';
  }
  const without = hungryTonight(draft, travel, party);
  const { text } = eat(draft, { party, without, provision: travel.provision });
  markDeprived(draft, without);
  return withStop(text);
}

/** Ends the day in one step: distance, food, exhaustion, healing, conditions and Gloom. */
export const makeCamp: Action<string> = (draft, id, chance) => {
  const travel = draft.get(KuyamaTravel, id);
  const journey = ongoingJourney(draft, travel.journey);
  const { party, day, left, total } = journey;
  const [km, lost] = [kmToday(draft, travel), isLost(draft, travel)];
  if (total > 0) draft.update(Journey, journey.id, { left: left - km });
  const news = [`Day ${day}: ${lost ? 'lost' : `${km} km`}.`, eatMeal(draft, travel, party)];
  const dependants = draft.where(Dependant, 'party', party);
  if (travel.push || travel.dry) {
    markDeprived(
      draft,
      creaturesIn(draft, party).flatMap((one) => (one.mount ? [] : one.id)),
    );
    news.push('Everyone is exhausted.');
  }
  keepDailyResults(draft, journey);
  endEffect(draft, party, 'lost');
  const slept = !travel.push && !travel.sleepless;
  if (slept && !travel.dry) news.push(...restTravellers(draft, party, chance).news.map(withStop));
  news.push(...endDay(draft, journey, chance, slept));
  if (lost) addCondition(draft, { party, name: 'Lost: navigate at disadvantage', effect: 'lost' });
  const hasSoundMount = dependants.some(({ mount, lamed }) => mount && !lamed);
  const walking = travel.lamed && (travel.pace === 'horse' || (travel.pace === 'mules' && !hasSoundMount));
  if (walking) news.push('The party goes on foot from here.');
  const text = news.join(' ');
  const cleared = Object.fromEntries(DAILY_FIELDS.map((key) => [key, undefined]));
  draft.update(KuyamaTravel, id, {
    ...cleared,
    taken: [],
    applied: [],
    news: text.slice(0, NOTE_LIMIT),
    pace: walking ? 'foot' : travel.pace,
  });
  return { text };
};

export const arrive: Action<string> = (draft, id) => {
  keepDailyResults(draft, ongoingJourney(draft, id));
  return endJourney(draft, id);
};
