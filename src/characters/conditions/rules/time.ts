import { INTERVALS } from '../../../content/kuyama/hazards/hazards';
import type { Action, Draft } from '../../../engine';
import { automaticChance, type Chance, sum, USAGE_SIZES, type UsageSize, usageAfter } from '../../../engine';
import { findCreature } from '../../party/rules/creatures';
import { Condition, DAMAGE_LIMIT } from '../records';
import { conditionsOf, conditionsWithEffect, conditionTitle, hasEffect, stopCondition } from './conditions';
import { upgradeLights } from './lights';

/** When a die is less likely than this to last, nobody is asked to roll real dice for it. */
const NEGLIGIBLE_ODDS = 1e-4;

function oddsOfLasting(die: UsageSize, rolls: number): number {
  let odds: number[] = USAGE_SIZES.map((size) => Number(size === die));
  for (let roll = 0; roll < rolls && sum(odds) >= NEGLIGIBLE_ODDS; roll++) {
    const before = odds;
    const steps = USAGE_SIZES.map((size, at) => ((before[at] ?? 0) * 2) / size);
    odds = before.map((held, at) => held - (steps[at] ?? 0) + (steps[at + 1] ?? 0));
  }
  return sum(odds);
}

function addDamage(draft: Draft, id: string, by: number): string {
  const { damage, harms } = draft.get(Condition, id);
  draft.update(Condition, id, { damage: Math.min(DAMAGE_LIMIT, damage + by) });
  return `does ${by} ${harms === 'HP' ? '' : `${harms} `}damage`;
}

/** Rolls a condition's die up to `times` times, and returns what happened. */
function rollUsage(draft: Draft, id: string, times: number, chance: Chance): string[] {
  const condition = draft.get(Condition, id);
  const { die: first, harms, damage, who, effect } = condition;
  if (!first || times < 1) return [];
  const title = conditionTitle(draft, condition);
  const bearer = findCreature(draft, who);
  const hp = bearer?.maxHp ? bearer.hp : undefined;
  // Drowning's die never runs down, so it is rolled only until it would be fatal.
  const neverDrops = effect === 'drowning';
  const certainToEnd = !harms && oddsOfLasting(first, times) < NEGLIGIBLE_ODDS;
  let die: UsageSize | 0 = first;
  let suffered = 0;
  for (let roll = 0; roll < times && die; roll++) {
    const fatal = roll > 0 && harms === 'HP' && damage + suffered >= (hp ?? Infinity);
    if (neverDrops && roll > 0 && (fatal || hp === undefined || harms !== 'HP')) break;
    const face = (certainToEnd || fatal ? automaticChance(chance) : chance).die(die, title);
    suffered += face;
    if (!neverDrops) die = usageAfter(die, face);
  }
  draft.update(Condition, id, { die: die || undefined, rolled: true });
  const events = harms ? [addDamage(draft, id, suffered)] : [];
  if (!die) {
    stopCondition(draft, id);
    events.push(effect === 'light' ? 'goes out' : 'runs its course');
  } else if (die !== first) events.push(`drops to d${die}`);
  return events.length > 0 ? [`${title} ${events.join(' and ')}.`] : [];
}

function advanceExhaustion(draft: Draft, condition: Condition, days: number, chance: Chance): string[] {
  const { id, deprived, run = 0 } = condition;
  const title = conditionTitle(draft, condition);
  const events: string[] = [];
  if (deprived) {
    draft.update(Condition, id, { run: run + 1, deprived: undefined });
    if (run >= 3) events.push(`${title} ${addDamage(draft, id, chance.die(4, title))}.`);
  }
  if (!deprived || days > 1) events.push(`${stopCondition(draft, id).text}.`);
  return events;
}

function advanceCondition(draft: Draft, condition: Condition, seconds: number, chance: Chance): string[] {
  const { id, every, days = Infinity, seconds: from, effect } = condition;
  const to = Math.min(from + seconds, days * INTERVALS.day);
  const ends = (interval: number): number => Math.floor(to / interval) - Math.floor(from / interval);
  const passed = ends(INTERVALS.day);
  draft.update(Condition, id, {
    seconds: to % INTERVALS.day,
    days: condition.days && Math.max(1, days - passed),
  });
  const events = every ? rollUsage(draft, id, ends(INTERVALS[every]), chance) : [];
  const now = draft.find(Condition, id);
  if (!now || now.over || passed === 0) return events;
  if (passed >= days) return [...events, `${stopCondition(draft, id).text}.`];
  return effect === 'exhausted' ? [...events, ...advanceExhaustion(draft, now, passed, chance)] : events;
}

/** Rolls the usage dice that are due, and ends what has expired. Returns what happened, as sentences. */
export function passTime(draft: Draft, party: string, minutes: number, chance: Chance): string[] {
  upgradeLights(draft);
  const lit = hasEffect(draft, party, 'light');
  const events = conditionsOf(draft, party)
    .filter(({ over, every, days, effect }) => !over && (every || days || effect === 'exhausted'))
    .flatMap((condition) => advanceCondition(draft, condition, Math.round(minutes * 60), chance));
  return lit && !hasEffect(draft, party, 'light') ? [...events, 'No light is left.'] : events;
}

/** A night's sleep ends poison, which first does damage once if it has not yet. Returns what happened. */
export function sleepOffPoison(draft: Draft, party: string, chance: Chance): string[] {
  return conditionsWithEffect(draft, party, 'poison').flatMap(({ id, rolled }) => {
    const events = rollUsage(draft, id, rolled ? 0 : 1, chance);
    const now = draft.find(Condition, id);
    return now && !now.over ? [...events, `${stopCondition(draft, id).text}.`] : events;
  });
}

/** One extra roll of a usage die, as for an endangered light. */
export const rollNow: Action<string> = (draft, given, chance) => {
  const id = upgradeLights(draft).get(given) ?? given;
  const title = conditionTitle(draft, draft.get(Condition, id));
  return { text: rollUsage(draft, id, 1, chance)[0] ?? `${title} holds.` };
};
