import { moves as FUNNEL_MOVES } from '../../../content/funnel-world/moves/moves';
import type { Move, Race } from '../../../engine';

const RACE_MOVE_IDS: Partial<Record<Race, string>> = {
  dwarf: 'funnel/smell-gold',
  elf: 'funnel/tread-lightly',
  halfling: 'funnel/make-friends',
};

/** Humans have none. */
export function raceMove(race: Race): Move | undefined {
  return FUNNEL_MOVES.find(({ id }) => id === RACE_MOVE_IDS[race]);
}

/** What a villager starts with, and keeps on gaining a class. */
export function villagerMoves(race: Race): Move[] {
  return FUNNEL_MOVES.filter(({ id }) => id === 'funnel/know-your-stuff' || id === RACE_MOVE_IDS[race]);
}
