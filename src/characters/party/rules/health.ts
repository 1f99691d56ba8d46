import { ARMOR_LIMIT, clamp, type Draft, type Outcome, refuse, sum } from '../../../engine';
import { Character, Foe, Follower } from '../records';
import { type Creature, canAct, getCreature } from './creatures';
import { killCharacter } from './death';

export interface Hit {
  damage: number;
  /** How much armor it passes through. */
  piercing: number;
}

/** From a weapon's or an attack's tags, such as "2 piercing" and "ignores armor". */
export function piercingOf(tags: readonly string[]): number {
  if (tags.some((tag) => /^ignores armou?r$/i.test(tag))) return ARMOR_LIMIT;
  return Math.min(
    ARMOR_LIMIT,
    sum(
      tags.map((tag) =>
        Number(/^\+?(\d+) ?piercing$|^piercing \+?(\d+)$/i.exec(tag)?.slice(1).join('') ?? 0),
      ),
    ),
  );
}

export function damageAfterArmor({ damage, piercing }: Hit, armor: number): number {
  return Math.max(0, damage - Math.max(0, armor - piercing));
}

const KINDS = { character: Character, follower: Follower, foe: Foe };

/**
 * A wound if `by` is negative, whatever their armor. HP stays between 0 and the maximum.
 * At 0 a villager dies of `cause`, any other character is dying, and a follower or foe is down.
 */
export function changeHp(draft: Draft, input: { id: string; by: number; cause?: string }): Outcome {
  const { id, type, name, state, hp: before, maxHp } = getCreature(draft, input.id);
  if (state === 'dead') refuse(`${name} is dead.`);
  if (type === 'dependant') return refuse(`${name} has no HP.`);
  const hp = clamp(before + input.by, 0, maxHp);
  if (hp === before) refuse(`${name} is already at ${hp} HP.`);
  if (hp === 0 && draft.find(Character, id)?.level === 0)
    return killCharacter(draft, { id, cause: input.cause });
  draft.update<Character | Follower | Foe>(KINDS[type], id, { hp });
  if (hp === 0 && type === 'foe') return { text: `${name} is down` };
  const dying = hp === 0 && type === 'character' ? ', and dying' : '';
  return {
    text: `${name} ${hp < before ? 'lost' : 'healed'} ${Math.abs(hp - before)} HP: ${hp} of ${maxHp}${dying}`,
  };
}

/** Heals up to `most` HP, and returns how many. The dead and the unhurt gain none. */
export function heal(draft: Draft, id: string, most: number): number {
  const { state, hp, maxHp } = getCreature(draft, id);
  const by = state === 'dead' ? 0 : Math.max(0, Math.min(most, maxHp - hp));
  if (by > 0) changeHp(draft, { id, by });
  return by;
}

/** A night in camp heals half their maximum, if they have eaten and have HP left. Returns the HP gained. */
export function healAtCamp(draft: Draft, creature: Creature, extra = 0): number {
  return canAct(creature) && !creature.daysHungry
    ? heal(draft, creature.id, Math.ceil(creature.maxHp / 2) + extra)
    : 0;
}

/** When a follower's or foe's maximum HP changes, the unhurt take the new figure and the hurt keep theirs, up to it. */
export function hpUnderNewMax({ hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>, newMax: number): number {
  return hp === maxHp ? newMax : Math.min(hp, newMax);
}
