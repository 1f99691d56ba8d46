import type { AdvancedMove } from '../../../content/dungeon-world/advanced-moves/advanced-move';
import { moves as advancedMoves } from '../../../content/dungeon-world/advanced-moves/moves';
import { MOVES_TAKEN_TOGETHER } from '../../../content/dungeon-world/advanced-moves/multiclass';
import { CLASSES } from '../../../content/dungeon-world/classes/classes';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { type Draft, type Move, type Records, refuse } from '../../../engine';
import { LearnedMove } from '../../compendium/records';
import { characterMoves, findMove, movesEverTaken, playbookOf } from '../../compendium/rules/character-moves';
import { Character } from '../../party/records';

/** A class's advanced moves that someone may take at this level. */
function openMoves(records: Records, id: string, playbook: string, level: number): AdvancedMove[] {
  const has = characterMoves(records, id).map((move) => move.id);
  const had = movesEverTaken(records, id).map(({ move }) => move.id);
  return advancedMoves.filter(
    (move) =>
      move.playbook === playbook &&
      move.level <= level &&
      (!move.firstOnly || level === move.level) &&
      !had.includes(move.id) &&
      !move.grants?.every((granted) => has.includes(granted)) &&
      [move.requires, move.replaces].every((needed) => !needed || has.includes(needed)),
  );
}

/** The moves of their own class that they may take on reaching a level. */
export function advancedMovesOnOffer(records: Records, id: string, level: number): AdvancedMove[] {
  return openMoves(records, id, playbookOf(records, id), level);
}

/** One choice of a multiclass move. */
export interface MulticlassOffer {
  playbook: string;
  move: Move;
  /** The starting moves that come with it. */
  along: Move[];
}

export function multiclassOffers(
  records: Records,
  id: string,
  level: number,
  { multiclass }: AdvancedMove,
): MulticlassOffer[] {
  if (!multiclass) return [];
  const has = characterMoves(records, id);
  // Two classes have Armored, word for word.
  const isNew = (move: Move): boolean =>
    !has.some((one) => one.id === move.id || (one.name === 'Armored' && move.name === one.name));
  const dependent = Object.values(MOVES_TAKEN_TOGETHER).flat();
  return CLASSES.map((one) => one.id)
    .filter(
      (playbook) => playbook !== playbookOf(records, id) && playbook === (multiclass.playbook ?? playbook),
    )
    .flatMap((playbook) =>
      [
        ...classMoves(playbook, []).filter((move) => !dependent.includes(move.id)),
        ...openMoves(records, id, playbook, level - multiclass.levelsLower).filter(
          (move) => !move.multiclass && !move.firstOnly,
        ),
      ]
        .filter(isNew)
        .map((move) => ({
          playbook,
          move,
          along: (MOVES_TAKEN_TOGETHER[move.id] ?? [])
            .flatMap((other) => findMove(other) ?? [])
            .filter(isNew),
        })),
    );
}

/** Takes an advanced move at their present level, with the `other` class's move if it brings one. Returns the names gained. */
export function gainAdvancedMove(
  draft: Draft,
  id: string,
  move: AdvancedMove,
  other: string | undefined,
): string[] {
  const { name, level } = draft.get(Character, id);
  if (!advancedMovesOnOffer(draft, id, level).includes(move))
    refuse(`${name} cannot take ${move.name} at level ${level}.`);
  const chosen = multiclassOffers(draft, id, level, move).find((offer) => offer.move.id === other);
  if (move.multiclass && !chosen) refuse(`Pick the move that ${move.name} brings.`);
  const brought = chosen ? [chosen.move, ...chosen.along] : [];
  const taken = { character: id, note: '', confirmed: [], level };
  draft.add(LearnedMove, { ...taken, move: move.id });
  for (const one of brought) draft.add(LearnedMove, { ...taken, move: one.id, via: move.id });
  return [move, ...brought].map((one) => one.name);
}
