import { ABILITIES, type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { FurtherMove } from '../../compendium/records';
import { ABILITY_NAMES, Character, CharacterClass } from '../../party/records';
import { xpToLeave } from '../../party/rules/abilities';
import { requireActive } from '../../party/rules/creatures';
import { requireName } from '../../party/rules/roster';
import { setScore } from '../../party/rules/scores';

export type RaisableAbility = (typeof ABILITIES)[number];

const TOP_LEVEL = 10;
const TOP_SCORE = 18;

export function classOf(records: Records, character: string): CharacterClass | undefined {
  return records.where(CharacterClass, 'character', character).at(-1);
}

export function xpNeeded({ level }: Character): number {
  return xpToLeave(level);
}

export function canAdvance({ level, death }: Character): boolean {
  return death === undefined && level < TOP_LEVEL;
}

export function hasXpToAdvance(character: Character): boolean {
  return canAdvance(character) && character.xp >= xpNeeded(character);
}

export function raisableAbilities(character: Character): RaisableAbility[] {
  return ABILITIES.filter((ability) => character[ability] < TOP_SCORE);
}

export interface AdvanceInput {
  id: string;
  /** May be left out only when every score is 18. */
  raise?: RaisableAbility;
  /** The GM lets it happen on too little XP, which is all spent. */
  waive?: boolean;
}

/** Pays the XP for a level and raises a score. Returns the journal's text for the score, if one rose. */
export function gainLevel(draft: Draft, { id, raise, waive }: AdvanceInput): string[] {
  const character = draft.get(Character, id);
  const { name, level, xp } = character;
  const cost = xpNeeded(character);
  if (character.death !== undefined) refuse(`${name} is dead.`);
  if (level >= TOP_LEVEL) refuse(`${name} is at level ${TOP_LEVEL}, the highest.`);
  if (xp < cost && !waive) refuse(`${name} needs ${cost} XP, and has ${xp}.`);
  if (!raise && raisableAbilities(character).length > 0) refuse('Pick a score to raise.');
  draft.update(Character, id, { level: level + 1, xp: Math.max(0, xp - cost) });
  if (!raise) return [];
  if (character[raise] >= TOP_SCORE) refuse(`${ABILITY_NAMES[raise]} cannot pass ${TOP_SCORE}.`);
  const score = character[raise] + 1;
  setScore(draft, { id, ability: raise, score });
  return [`${ABILITY_NAMES[raise]} ${score}`];
}

/** Luck never rises past the rolled score. Returns the journal's text, if any was regained. */
export function regainLuck(draft: Draft, id: string, points: number): string[] {
  const { luckSpent } = draft.get(Character, id);
  const regained = Math.min(luckSpent, points);
  draft.update(Character, id, { luckSpent: luckSpent - regained });
  return regained > 0 ? [`${regained} Luck regained`] : [];
}

export function addFurtherMove(
  draft: Draft,
  { id, name, text = '' }: { id: string; name: string; text?: string },
): Outcome {
  const move = draft.add(FurtherMove, { character: id, name: requireName(name, 'move'), text });
  return { text: `${requireActive(draft, id).name} gained ${move.name}` };
}

export function removeFurtherMove(draft: Draft, id: string): Outcome {
  const { name, character } = draft.get(FurtherMove, id);
  draft.remove(FurtherMove, id);
  return { text: `${draft.get(Character, character).name} lost ${name}` };
}
