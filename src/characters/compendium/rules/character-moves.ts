import type { AdvancedMove } from '../../../content/dungeon-world/advanced-moves/advanced-move';
import { moves as advancedMoves } from '../../../content/dungeon-world/advanced-moves/moves';
import { classMoves } from '../../../content/dungeon-world/classes/moves';
import { allMoves } from '../../../content/moves';
import { type Move, RACES, type Records } from '../../../engine';
import { Character, CharacterClass } from '../../party/records';
import { FurtherMove, LearnedMove } from '../records';

const MOVES = new Map(allMoves.map((move) => [move.id, move]));
const ADVANCED = new Map(advancedMoves.map((move) => [move.id, move]));
const FIRST_ADVANCE = 2;

export function findMove(id: string | undefined): Move | undefined {
  return MOVES.get(id ?? '');
}

export function findAdvancedMove(id: string): AdvancedMove | undefined {
  return ADVANCED.get(id);
}

/** The id of their class. Empty for a villager, or a class of one's own. */
export function playbookOf(records: Records, id: string): string {
  return records.where(CharacterClass, 'character', id).at(-1)?.playbook ?? '';
}

/** A move gained after level 1, with the record that holds it. */
export interface TakenMove {
  move: Move;
  learned?: LearnedMove;
  /** Set if they have it by writing down its name. */
  further?: FurtherMove;
}

function plainName(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

/** All that they ever took, with the replaced moves. */
export function movesEverTaken(records: Records, id: string): TakenMove[] {
  const playbook = playbookOf(records, id);
  const learned = records.where(LearnedMove, 'character', id).flatMap((one) => {
    const move = findMove(one.move);
    return move ? [{ move, learned: one }] : [];
  });
  const written = records.where(FurtherMove, 'character', id).flatMap((further) => {
    const name = plainName(further.name);
    const move = advancedMoves.find((one) => one.playbook === playbook && plainName(one.name) === name);
    return move && !learned.some((one) => one.move === move) ? [{ move, further }] : [];
  });
  return [...written, ...learned];
}

export function takenMoves(records: Records, id: string): TakenMove[] {
  const taken = movesEverTaken(records, id);
  const replaced = taken.map(({ move }) => findAdvancedMove(move.id)?.replaces);
  return taken.filter(({ move }) => !replaced.includes(move.id));
}

/** A move, and those that come with it. */
export function withGranted(move: Move): Move[] {
  return [move, ...(findAdvancedMove(move.id)?.grants ?? []).flatMap((id) => findMove(id) ?? [])];
}

/** Every move that they have: starting, race, advanced, multiclass and compendium. */
export function characterMoves(records: Records, id: string): Move[] {
  const character = records.find(Character, id);
  if (!character) return [];
  const taken = takenMoves(records, id).flatMap(({ move }) => withGranted(move));
  const races = taken.some((move) => move.id === 'dw/ranger-half-elven') ? RACES : [character.race];
  const all = [...classMoves(playbookOf(records, id), races), ...taken];
  return [...new Map(all.map((move) => [move.id, move])).values()];
}

export function hasMove(records: Records, id: string, move: string): boolean {
  return characterMoves(records, id).some((one) => one.id === move);
}

/** Their level for a class's moves and spells. Another class's counts from their first move of it, and is 0 with none. */
export function levelIn(records: Records, id: string, playbook: string): number {
  const level = records.find(Character, id)?.level ?? 0;
  if (playbookOf(records, id) === playbook) return level;
  const gainedAt = movesEverTaken(records, id)
    .filter(({ move }) => withGranted(move).some((one) => one.id.startsWith(`dw/${playbook}-`)))
    .map(({ learned }) => learned?.level ?? FIRST_ADVANCE);
  return gainedAt.length > 0 ? Math.max(1, level - Math.min(...gainedAt) + 1) : 0;
}
