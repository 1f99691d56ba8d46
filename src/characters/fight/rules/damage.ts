import type { Outcome } from '../../../engine/action';
import type { Chance } from '../../../engine/chance';
import { type Roll, rollDice } from '../../../engine/dice/roll';
import type { Draft } from '../../../engine/draft';
import { ARMOR_LIMIT } from '../../../engine/monsters';
import { clamp, sum } from '../../../engine/numbers';
import { refuse } from '../../../engine/refusal';
import { Character } from '../../party/records';
import { changeHp } from '../../party/rules/character';
import { Foe, FoeGroup } from '../records';
import { foeName } from './foes';

export const BLOW_TOPIC = 'foe-damage';
export const HIT_TOPIC = 'foe-hit';

export interface Hit {
  damage: number;
  /** How much armor it passes through. */
  piercing: number;
}

/** A monster's damage, rolled and not yet dealt. */
export interface Blow extends Hit {
  attacker: string;
  tags: readonly string[];
  roll: Roll;
}

export function piercingOf(tags: readonly string[]): number {
  if (tags.some((tag) => /^ignores armou?r$/i.test(tag))) return ARMOR_LIMIT;
  return Math.min(ARMOR_LIMIT, sum(tags.map((tag) => Number(/^\+?(\d+) piercing$/i.exec(tag)?.[1] ?? 0))));
}

export function harmOf({ damage, piercing }: Hit, armor: number): number {
  return Math.max(0, damage - Math.max(0, armor - piercing));
}

/** Several attackers roll once, and each past the first adds 1. */
export function gangedUp({ damage, piercing }: Hit, attackers: number): Hit {
  return { damage: damage + attackers - 1, piercing };
}

/** A wound if `by` is negative, with no regard to armor. */
export function changeFoeHp(draft: Draft, { id, by }: { id: string; by: number }): Outcome {
  const foe = draft.get(Foe, id);
  const name = foeName(draft, foe);
  const full = draft.get(FoeGroup, foe.group).hp;
  const hp = clamp(foe.hp + by, 0, full);
  if (hp === foe.hp) refuse(`${name} is already at ${hp} HP.`);
  draft.update(Foe, id, { hp });
  if (hp === 0) return { text: `${name} is down` };
  return { text: `${name} ${by < 0 ? 'lost' : 'healed'} ${Math.abs(hp - foe.hp)} HP: ${hp} of ${full}` };
}

export function hitFoe(draft: Draft, { id, ...hit }: { id: string } & Hit): Outcome {
  const foe = draft.get(Foe, id);
  const harm = harmOf(hit, draft.get(FoeGroup, foe.group).armor);
  const { text } = harm > 0 ? changeFoeHp(draft, { id, by: -harm }) : unharmed(foeName(draft, foe));
  return { text, topic: HIT_TOPIC };
}

export function rollBlow(draft: Draft, group: string, chance: Chance): Outcome & { detail: Blow } {
  const { name, attack, damage: notation, attackTags: tags } = draft.get(FoeGroup, group);
  if (!notation) refuse(`${name} deals no damage.`);
  const roll = rollDice(notation, chance, `${name}’s damage`);
  const damage = Math.max(1, roll.total);
  return {
    text: `${name}${attack && `, ${attack}`}: ${damage} damage`,
    topic: BLOW_TOPIC,
    detail: { attacker: name, tags, roll, damage, piercing: piercingOf(tags) },
  };
}

export function hitCharacter(
  draft: Draft,
  { id, attacker, ...hit }: { id: string; attacker?: string } & Hit,
): Outcome {
  const { name, armor } = draft.get(Character, id);
  const harm = harmOf(hit, armor);
  return harm > 0
    ? changeHp(draft, { id, by: -harm, cause: attacker && `Slain by ${attacker}` })
    : unharmed(name);
}

function unharmed(name: string): Outcome {
  return { text: `${name} took no harm` };
}
