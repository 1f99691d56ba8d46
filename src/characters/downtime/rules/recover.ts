import {
  type Ability,
  type Chance,
  counted,
  type Draft,
  joinSentences,
  type Outcome,
  refuse,
} from '../../../engine';
import { cannotRest } from '../../conditions/rules/conditions';
import { passTime, sleepOffPoison } from '../../conditions/rules/time';
import { resetPayUp } from '../../followers/rules/followers';
import { Character } from '../../party/records';
import { DEBILITIES } from '../../party/rules/abilities';
import { alliesIn } from '../../party/rules/creatures';
import { setDebility } from '../../party/rules/debilities-and-luck';
import { heal } from '../../party/rules/health';

export const REST_LIMIT = 90;

export interface Rest {
  party: string;
  days: number;
  healer?: boolean;
  /** The debilities to lose before any others, each as its `debilityKey`. */
  first?: readonly string[];
}

export const debilityKey = (id: string, ability: Ability): string => `${id}/${ability}`;

export function debilitiesOf(character: Character): Ability[] {
  return (Object.keys(DEBILITIES) as Ability[]).filter((ability) => character[DEBILITIES[ability]]);
}

/** Those that this rest would lift. */
export function debilitiesLifted(character: Character, { days, healer, first = [] }: Rest): Ability[] {
  const wanted = (ability: Ability): number => Number(first.includes(debilityKey(character.id, ability)));
  return debilitiesOf(character)
    .sort((a, b) => wanted(b) - wanted(a))
    .slice(0, Math.floor(days / (healer ? 2 : 3)));
}

/** The days pass first, so that an illness that ends in them does not stop the healing. */
export function recover(draft: Draft, rest: Rest, chance: Chance): Outcome {
  const { party, days } = rest;
  if (days < 1 || days > REST_LIMIT) refuse(`Rest for 1 to ${REST_LIMIT} days.`);
  resetPayUp(draft, party);
  const news = [...sleepOffPoison(draft, party, chance), ...passTime(draft, party, days * 24 * 60, chance)];
  for (const { id, name, hp, maxHp } of alliesIn(draft, party)) {
    if (hp === 0 || cannotRest(draft, party, id)) {
      news.push(`${name} is too ill to recover`);
      continue;
    }
    const healed = heal(draft, id, maxHp);
    if (healed) news.push(`${name} healed ${healed}`);
    const character = draft.find(Character, id);
    for (const ability of character ? debilitiesLifted(character, rest) : [])
      news.push(setDebility(draft, { id, ability, on: false }).text);
  }
  return { text: joinSentences(`Rested for ${counted(days, 'day')}`, ...news) };
}
