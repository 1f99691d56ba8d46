import { OWN_CLASS } from '../../../content/dungeon-world/classes/classes';
import { type Ability, type Draft, modifierFor, type Outcome, range, refuse, sum } from '../../../engine';
import { ABILITY_NAMES, Character, CharacterClass } from '../records';
import { VILLAGER_DAMAGE, villagerHp, villagerLoad, xpToLeave } from './abilities';

/** A higher maximum adds the same to their HP, unless they are at 0. */
export function setMaxHp(draft: Draft, { id, maxHp }: { id: string; maxHp: number }): Outcome {
  const before = draft.get(Character, id);
  const gained = before.hp > 0 ? Math.max(0, maxHp - before.maxHp) : 0;
  draft.update(Character, id, { maxHp, hp: Math.min(maxHp, before.hp + gained) });
  return { text: `${before.name}: max HP ${maxHp}` };
}

/** HP moves with the maximum, so that a change and its reverse heal no wound. It leaves the living at least 1. */
function moveMaxHp(draft: Draft, { id, hp, maxHp: before }: Character, wanted: number): void {
  const maxHp = Math.max(1, wanted);
  draft.update(Character, id, { maxHp, hp: hp && Math.max(1, hp + maxHp - before) });
}

/**
 * A level set by hand. Levels gained spend their XP, as far as it goes. A villager who gains one takes the HP of a
 * class of one's own, unless theirs was typed over. At level 0 a class is lost, with all that it gave.
 */
export function setLevel(draft: Draft, { id, level }: { id: string; level: number }): Outcome {
  const before = draft.get(Character, id);
  const { name, con, str } = before;
  if (before.hp === 0) refuse(`${name}’s level cannot change at 0 HP.`);
  const cost = level > before.level ? sum(range(before.level, level - 1).map(xpToLeave)) : 0;
  draft.update(Character, id, { level, xp: Math.max(0, before.xp - cost) });
  if (before.level === 0 && level > 0 && before.maxHp === villagerHp(con))
    moveMaxHp(draft, before, OWN_CLASS.hp + con);
  if (before.level > 0 && level === 0) {
    for (const career of draft.where(CharacterClass, 'character', id))
      draft.remove(CharacterClass, career.id);
    draft.update(Character, id, { calling: undefined, load: villagerLoad(str), damage: VILLAGER_DAMAGE });
    moveMaxHp(draft, before, villagerHp(con));
  }
  const { xp, maxHp } = draft.get(Character, id);
  return { text: `${name}: Level ${level}, ${xp} XP, max HP ${maxHp}` };
}

/** Also updates max HP and Load: always for a character with a class, and for a villager unless they were typed over. */
export function setScore(
  draft: Draft,
  { id, ability, score }: { id: string; ability: Ability; score: number },
): Outcome {
  const before = draft.get(Character, id);
  const after = draft.update(Character, id, { [ability]: score });
  const text = `${before.name}: ${ABILITY_NAMES[ability]} ${score}`;
  if (before.level > 0) {
    moveMaxHp(draft, before, before.maxHp + after.con - before.con);
    const load = Math.max(0, before.load + modifierFor(after.str) - modifierFor(before.str));
    draft.update(Character, id, { load });
    return { text };
  }
  if (before.maxHp === villagerHp(before.con)) moveMaxHp(draft, before, villagerHp(after.con));
  if (before.load === villagerLoad(before.str))
    draft.update(Character, id, { load: villagerLoad(after.str) });
  return { text };
}
