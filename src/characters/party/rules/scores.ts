import { type Draft, modifierFor, type Outcome } from '../../../engine';
import { type Ability, Character } from '../records';
import { ABILITY_NAMES, villagerHp, villagerLoad } from './abilities';

/** A higher maximum adds the same to their HP, unless they are at 0. */
export function setMaxHp(draft: Draft, { id, maxHp }: { id: string; maxHp: number }): Outcome {
  const before = draft.get(Character, id);
  const gained = before.hp > 0 ? Math.max(0, maxHp - before.maxHp) : 0;
  draft.update(Character, id, { maxHp, hp: Math.min(maxHp, before.hp + gained) });
  return { text: `${before.name}: max HP ${maxHp}` };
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
    setMaxHp(draft, { id, maxHp: Math.max(1, before.maxHp + after.con - before.con) });
    const load = Math.max(0, before.load + modifierFor(after.str) - modifierFor(before.str));
    draft.update(Character, id, { load });
    return { text };
  }
  if (before.maxHp === villagerHp(before.con))
    setMaxHp(draft, { id, maxHp: Math.max(1, villagerHp(after.con)) });
  if (before.load === villagerLoad(before.str))
    draft.update(Character, id, { load: villagerLoad(after.str) });
  return { text };
}
