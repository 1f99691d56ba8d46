import { followersCamp } from '../../../characters/followers/rules/followers';
import { Mouth } from '../../../characters/party/records';
import { eat, eatOffTheLand, larderOf, whoGoesWithout } from '../../../characters/party/rules/food';
import { livingIn } from '../../../characters/party/rules/parties';
import type { Action } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import { NOTE_LIMIT } from '../../../engine/fields';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { addCondition, endEffect, goWithout } from '../../hazards/rules/conditions';
import { endDay } from '../../hazards/rules/end-day';
import { sleep } from '../../hazards/rules/time';
import { Journey } from '../../journey/records';
import { Trail } from '../records';
import { groundOf, isLost, isWild, kmToday } from './pace';

const TODAY = [
  'push',
  'handled',
  'navigated',
  'foraged',
  'dry',
  'fed',
  'lamed',
  'sleepless',
  'times',
  'without',
  'weather',
  'event',
  'deprivation',
] as const;

/** Whether tonight's meal comes out of the packs. */
export function opensPacks(records: Records, trail: Trail): boolean {
  return !trail.fed && groundOf(records, trail) !== 'safe' && !(isWild(records, trail) && trail.foraged);
}

/** Who goes hungry tonight: the GM's choice, for as long as the food is short. */
export function hungryTonight(records: Records, trail: Trail, party: string): string[] {
  const proposed = opensPacks(records, trail) ? whoGoesWithout(larderOf(records, party)) : [];
  return proposed.length > 0 ? [...(trail.without ?? proposed)] : [];
}

function supper(draft: Draft, trail: Trail, party: string): string {
  if (!opensPacks(draft, trail) || larderOf(draft, party).eaters.length === 0) {
    eatOffTheLand(draft, party);
    return 'No food used.';
  }
  const without = hungryTonight(draft, trail, party);
  const { text } = eat(draft, { party, without, provision: trail.provision });
  goWithout(draft, without);
  return `${text}.`;
}

/** Ends the day in one step: distance, food, exhaustion, and whatever time does. */
export const makeCamp: Action<string> = (draft, id, chance) => {
  const trail = draft.get(Trail, id);
  const journey = draft.get(Journey, trail.journey);
  const { party, day, left, total } = journey;
  if (journey.over) refuse('That journey is over.');
  const [km, lost] = [kmToday(draft, trail), isLost(draft, trail)];
  if (total > 0) draft.update(Journey, journey.id, { left: left - km });
  const news = [`Day ${day}: ${lost ? 'lost' : `${km} km`}.`, supper(draft, trail, party)];
  const mouths = draft.where(Mouth, 'party', party);
  if (trail.push || trail.dry) {
    goWithout(
      draft,
      [...livingIn(draft, party), ...mouths.filter(({ mount }) => !mount)].map((one) => one.id),
    );
    news.push('Everyone is exhausted.');
  }
  followersCamp(draft, party, false);
  endEffect(draft, party, 'lost');
  news.push(...endDay(draft, journey, chance));
  if (!trail.push && !trail.sleepless) news.push(...sleep(draft, party, chance));
  if (lost) addCondition(draft, { party, name: 'Lost: navigate at disadvantage', effect: 'lost' });
  const sound = mouths.some(({ mount, lamed }) => mount && !lamed);
  const walking = trail.lamed && (trail.pace === 'horse' || (trail.pace === 'mules' && !sound));
  if (walking) news.push('The party goes on foot from here.');
  const text = news.join(' ').slice(0, NOTE_LIMIT);
  const cleared = Object.fromEntries(TODAY.map((key) => [key, undefined]));
  draft.update(Trail, id, { ...cleared, taken: [], news: text, pace: walking ? 'foot' : trail.pace });
  return { text };
};
