import type { CompendiumClass, CompendiumMove } from '../../../content/perilous-wilds/compendium/classes';
import { COMPENDIUM_CLASSES, moves } from '../../../content/perilous-wilds/compendium/moves';
import { type Draft, type Outcome, type Records, refuse } from '../../../engine';
import { Character } from '../../party/records';
import { requireActive } from '../../party/rules/creatures';
import { LearnedMove } from '../records';
import { findMove } from './character-moves';

export interface KnownMove {
  learned: LearnedMove;
  move: CompendiumMove;
}

/** In the book's order, so a starting move leads its class. */
export function compendiumMovesOf(records: Records, id: string): KnownMove[] {
  const taken = records.where(LearnedMove, 'character', id);
  return moves.flatMap((move) =>
    taken.filter((one) => one.move === move.id).map((learned) => ({ learned, move })),
  );
}

/** What a character may take next in a class: nothing else until its starting move. */
export function availableMoves(records: Records, id: string, of: CompendiumClass): CompendiumMove[] {
  const known = compendiumMovesOf(records, id).map(({ move }) => move);
  const started = known.some((move) => move === of.moves[0]);
  return started ? of.moves.filter((move) => move.repeatable || !known.includes(move)) : of.moves.slice(0, 1);
}

export function learnMove(draft: Draft, { id, move: moveId }: { id: string; move: string }): Outcome {
  const { name } = requireActive(draft, id);
  const move = moves.find((one) => one.id === moveId);
  const of = COMPENDIUM_CLASSES.find((one) => move && one.moves.includes(move));
  if (!move || !of) refuse('No compendium class has that move.');
  const open = availableMoves(draft, id, of);
  if (!open.includes(move)) {
    const has = compendiumMovesOf(draft, id).some((known) => known.move === move);
    refuse(has ? `${name} already has ${move.name}.` : `${name} must take ${open[0]?.name} first.`);
  }
  draft.add(LearnedMove, { character: id, move: move.id, note: '', confirmed: [] });
  return { text: `${name} gained ${move.name}` };
}

/** A multiclass move takes with it the moves that it brought. */
export function unlearnMove(draft: Draft, id: string): Outcome {
  const { character, move } = draft.get(LearnedMove, id);
  for (const one of draft.where(LearnedMove, 'character', character))
    if (one.id === id || one.via === move) draft.remove(LearnedMove, one.id);
  return { text: `${draft.get(Character, character).name} lost ${findMove(move)?.name ?? 'a move'}` };
}
