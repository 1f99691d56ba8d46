import type { Move } from '../../../engine/moves';
import { capitalised } from '../../../engine/words';
import { RACES, type Race } from '../../party/records';
import type { ClassMoves } from './class-moves/class-moves';
import { bard } from './class-moves/bard';
import { cleric } from './class-moves/cleric';
import { druid } from './class-moves/druid';
import { fighter } from './class-moves/fighter';
import { paladin } from './class-moves/paladin';
import { ranger } from './class-moves/ranger';
import { thief } from './class-moves/thief';
import { wizard } from './class-moves/wizard';

const BY_CLASS: Record<string, ClassMoves> = {bard,cleric,druid,fighter,paladin,ranger,thief,wizard};

/** A class's starting moves, and its moves for these races. A class of one's own has none. */
export function classMoves(playbook: string, races: readonly Race[]): Move[] {
  const { starting = [], races: texts } = BY_CLASS[playbook] ?? {};
  const page = capitalised(playbook);
  const racial = races.flatMap((race) => {
    const text = texts?.[race];
    return text ? [{ id: race, name: `${capitalised(race)} ${page}`, text }] : [];
  });
  return [...starting, ...racial].map((move) => ({ ...move, id: `dw/${playbook}-${move.id}`, group: `${page} moves`, book: 'dw', page }));
}

const THIEF_LUCK = { group: 'Thief moves', book: 'funnel', page: 4 } as const;

export const LUCKY_FELLA: Move = { ...THIEF_LUCK, id: 'funnel/lucky-fella', name: 'Lucky Fella', text: 'Advanced, from level 2. Each new level brings back 1d4 spent Luck.' };

export const LUCKY_DEVIL: Move = { ...THIEF_LUCK, id: 'funnel/lucky-devil', name: 'Lucky Devil', text: 'Advanced, from level 6, after Lucky Fella. Each new level brings back 2d4 spent Luck.' };

export const moves: Move[] = [...Object.keys(BY_CLASS).flatMap((playbook) => classMoves(playbook, RACES)), LUCKY_FELLA, LUCKY_DEVIL];
