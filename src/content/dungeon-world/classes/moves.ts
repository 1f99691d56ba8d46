import { capitalised, type Move, RACES, type Race } from '../../../engine';
import { bard } from './class-moves/bard';
import type { ClassMoves } from './class-moves/class-moves';
import { cleric } from './class-moves/cleric';
import { druid } from './class-moves/druid';
import { fighter } from './class-moves/fighter';
import { paladin } from './class-moves/paladin';
import { ranger } from './class-moves/ranger';
import { thief } from './class-moves/thief';
import { wizard } from './class-moves/wizard';

const BY_CLASS: Record<string, ClassMoves> = { bard, cleric, druid, fighter, paladin, ranger, thief, wizard };

/** A class's starting moves, and its moves for these races. A class of one's own has none. */
export function classMoves(playbook: string, races: readonly Race[]): Move[] {
  const { starting = [], races: texts, raceModifiers } = BY_CLASS[playbook] ?? {};
  const page = capitalised(playbook);
  const racial = races.flatMap((race) => {
    const text = texts?.[race];
    return text ? [{ id: race, name: `${capitalised(race)} ${page}`, text, modifiers: raceModifiers?.[race] }] : [];
  });
  return [...starting, ...racial].map((move) => ({ ...move, id: `dw/${playbook}-${move.id}`, group: `${page} moves`, book: 'dw', page }));
}

export const moves: Move[] = Object.keys(BY_CLASS).flatMap((playbook) => classMoves(playbook, RACES));
