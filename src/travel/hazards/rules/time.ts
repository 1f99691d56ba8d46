import { Character } from '../../../characters/party/records';
import { INTERVALS } from '../../../content/kuyama/hazards/hazards';
import { automaticChance, type Chance } from '../../../engine/chance';
import { USAGE_SIZES, type UsageSize, usageAfter } from '../../../engine/dice/usage';
import type { Draft } from '../../../engine/draft';
import { sum } from '../../../engine/numbers';
import { Condition, DAMAGE_LIMIT } from '../records';
import { conditionsOf, hasEffect, stopCondition, titleOf, withEffect } from './conditions';

/** Odds of lasting below which nobody is asked to roll. */
const HOPELESS = 1e-4;

function oddsOfLasting(die: UsageSize, rolls: number): number {
  let odds: number[] = USAGE_SIZES.map((size) => Number(size === die));
  for (let roll = 0; roll < rolls && sum(odds) >= HOPELESS; roll++) {
    const before = odds;
    const steps = USAGE_SIZES.map((size, at) => ((before[at] ?? 0) * 2) / size);
    odds = before.map((held, at) => held - (steps[at] ?? 0) + (steps[at + 1] ?? 0));
  }
  return sum(odds);
}

function hurt(draft: Draft, id: string, by: number): string {
  const { damage, harms } = draft.get(Condition, id);
  draft.update(Condition, id, { damage: Math.min(DAMAGE_LIMIT, damage + by) });
  return `deals ${by} ${harms === 'HP' ? '' : `${harms} `}damage`;
}

/** Rolls a condition's die up to `times` times, and says what came of it. */
export function rollUsage(draft: Draft, id: string, times: number, chance: Chance): string[] {
  const condition = draft.get(Condition, id);
  const { die: first, harms, damage, who, effect } = condition;
  if (!first || times < 1) return [];
  const title = titleOf(draft, condition);
  const hp = draft.find(Character, who)?.hp;
  // Drowning's die never runs down, so it is rolled only until it would be fatal.
  const steady = effect === 'drowning';
  const doomed = !harms && oddsOfLasting(first, times) < HOPELESS;
  let die: UsageSize | 0 = first;
  let dealt = 0;
  for (let roll = 0; roll < times && die; roll++) {
    const fatal = roll > 0 && harms === 'HP' && damage + dealt >= (hp ?? Infinity);
    if (steady && roll > 0 && (fatal || hp === undefined || harms !== 'HP')) break;
    const face = (doomed || fatal ? automaticChance(chance) : chance).die(die, title);
    dealt += face;
    if (!steady) die = usageAfter(die, face);
  }
  draft.update(Condition, id, { die: die || undefined, rolled: true });
  const news = harms ? [hurt(draft, id, dealt)] : [];
  if (!die) {
    stopCondition(draft, id);
    news.push(effect === 'light' ? 'goes out' : 'runs its course');
  } else if (die !== first) news.push(`drops to d${die}`);
  return news.length > 0 ? [`${title} ${news.join(' and ')}.`] : [];
}

function exhaustionPasses(draft: Draft, condition: Condition, days: number, chance: Chance): string[] {
  const { id, deprived, run = 0 } = condition;
  const title = titleOf(draft, condition);
  const news: string[] = [];
  if (deprived) {
    draft.update(Condition, id, { run: run + 1, deprived: undefined });
    if (run >= 3) news.push(`${title} ${hurt(draft, id, chance.die(4, title))}.`);
  }
  if (!deprived || days > 1) news.push(`${stopCondition(draft, id).text}.`);
  return news;
}

function passFor(draft: Draft, condition: Condition, seconds: number, chance: Chance): string[] {
  const { id, every, days = Infinity, seconds: from, effect } = condition;
  const to = Math.min(from + seconds, days * INTERVALS.day);
  const ends = (interval: number): number => Math.floor(to / interval) - Math.floor(from / interval);
  const passed = ends(INTERVALS.day);
  draft.update(Condition, id, {
    seconds: to % INTERVALS.day,
    days: condition.days && Math.max(1, days - passed),
  });
  const news = every ? rollUsage(draft, id, ends(INTERVALS[every]), chance) : [];
  const now = draft.find(Condition, id);
  if (!now || now.over || passed === 0) return news;
  if (passed >= days) return [...news, `${stopCondition(draft, id).text}.`];
  return effect === 'exhausted' ? [...news, ...exhaustionPasses(draft, now, passed, chance)] : news;
}

/** Burns lights, ticks conditions and lapses them. Returns the news as sentences. */
export function passTime(draft: Draft, party: string, minutes: number, chance: Chance): string[] {
  const lit = hasEffect(draft, party, 'light');
  const news = conditionsOf(draft, party)
    .filter(({ over, every, days, effect }) => !over && (every || days || effect === 'exhausted'))
    .flatMap((condition) => passFor(draft, condition, Math.round(minutes * 60), chance));
  return lit && !hasEffect(draft, party, 'light') ? [...news, 'No light is left.'] : news;
}

/** A night's sleep ends poison, which first bites once if it has not yet. Returns the news. */
export function sleep(draft: Draft, party: string, chance: Chance): string[] {
  return withEffect(draft, party, 'poison').flatMap(({ id, rolled }) => {
    const news = rollUsage(draft, id, rolled ? 0 : 1, chance);
    const now = draft.find(Condition, id);
    return now && !now.over ? [...news, `${stopCondition(draft, id).text}.`] : news;
  });
}
