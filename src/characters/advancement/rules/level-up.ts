import { moves as advancedMoves } from '../../../content/dungeon-world/advanced-moves/moves';
import { moves } from '../../../content/funnel-world/moves/moves';
import { moves as compendium } from '../../../content/perilous-wilds/compendium/moves';
import type { Chance, Draft, Move, Outcome, Records } from '../../../engine';
import { refuse, rollDice } from '../../../engine';
import { FurtherMove } from '../../compendium/records';
import { findMove, playbookOf } from '../../compendium/rules/character-moves';
import { learnMove } from '../../compendium/rules/learn';
import { Character } from '../../party/records';
import { hasLuck } from '../../party/rules/abilities';
import { type AdvanceInput, addFurtherMove, classOf, gainLevel, regainLuck } from './advance';
import { gainAdvancedMove } from './move-offers';

const LUCKY_FELLA = 'Lucky Fella';
const LUCKY_DEVIL = 'Lucky Devil';
const DEVIL_LEVEL = 6;

function moveNamed(name: string): Move | undefined {
  return moves.find((move) => move.name === name);
}

function knows(records: Records, id: string, move: string): boolean {
  return records
    .where(FurtherMove, 'character', id)
    .some(({ name }) => name.toLowerCase() === move.toLowerCase());
}

/** The Luck move that a thief may take with their next level. */
export function luckMoveOnOffer(records: Records, character: Character): Move | undefined {
  const { id, level } = character;
  if (!hasLuck(records, character) || classOf(records, id)?.playbook !== 'thief') return undefined;
  if (!knows(records, id, LUCKY_FELLA)) return moveNamed(LUCKY_FELLA);
  return level + 1 >= DEVIL_LEVEL && !knows(records, id, LUCKY_DEVIL) ? moveNamed(LUCKY_DEVIL) : undefined;
}

function luckRecovered(records: Records, { id, name, luckSpent }: Character, chance: Chance): number {
  const dice = knows(records, id, LUCKY_DEVIL) ? '2d4' : knows(records, id, LUCKY_FELLA) ? '1d4' : undefined;
  return dice && luckSpent > 0 ? rollDice(dice, chance, `${name} recovers Luck`).total : 1;
}

export interface MovePlan {
  /** A book move's id, or the name of any move. */
  move?: string;
  /** The id of the other class's move that a multiclass move brings. */
  other?: string;
}

/** Returns the names of the moves gained. */
function gainMove(draft: Draft, id: string, { move = '', other }: MovePlan): string[] {
  const name = findMove(move)?.name ?? move.trim();
  if (!name) return [];
  const advanced = advancedMoves.find(
    (one) => one.id === move || (one.name === move.trim() && one.playbook === playbookOf(draft, id)),
  );
  if (advanced) return gainAdvancedMove(draft, id, advanced, other);
  const learned = compendium.find((one) => one.name === name);
  if (learned) learnMove(draft, { id, move: learned.id });
  else addFurtherMove(draft, { id, name, text: moveNamed(name)?.text });
  return [name];
}

export function levelUp(draft: Draft, input: AdvanceInput & MovePlan, chance: Chance): Outcome {
  const { id } = input;
  const before = draft.get(Character, id);
  if (before.level === 0) refuse(`${before.name} must graduate first.`);
  const gains = [...gainLevel(draft, input), ...gainMove(draft, id, input)];
  gains.push(...regainLuck(draft, id, luckRecovered(draft, before, chance)));
  return { text: [`${before.name} reached level ${before.level + 1}`, ...gains].join(', ') };
}

/** After a Last Breath of 10+, or Death's bargain taken. */
export function surviveLastBreath(draft: Draft, id: string): Outcome {
  const { name, hp, death } = draft.get(Character, id);
  if (hp > 0 || death !== undefined) refuse(`${name} is not dying.`);
  draft.update(Character, id, { hp: 1 });
  return { text: `Last Breath. ${name} came back from the Black Gates with 1 HP` };
}
