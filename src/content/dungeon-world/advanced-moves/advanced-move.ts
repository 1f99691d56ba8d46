import { capitalised, type Modifier, type Move } from '../../../engine';

export interface AdvancedMove extends Move {
  /** The id of its class. */
  playbook: string;
  /** The lowest level at which it may be taken. */
  level: 2 | 6;
  /** It may be taken only as a first advancement. */
  firstOnly?: boolean;
  requires?: string;
  replaces?: string;
  /** The ids of other classes' moves that come with it. */
  grants?: readonly string[];
  /** It brings one move of another class, or of the class named, chosen as if `levelsLower` below their level. */
  multiclass?: { playbook?: string; levelsLower: number };
}

/** As a class's file writes it: `requires` and `replaces` are names. */
type Entry = Omit<AdvancedMove, 'id' | 'group' | 'book' | 'page' | 'playbook' | 'level'>;

export function advancedMoves(playbook: string, fromLevel2: Entry[], fromLevel6: Entry[]): AdvancedMove[] {
  const page = capitalised(playbook);
  const idOf = (name: string): string =>
    `dw/${playbook}-${name
      .toLowerCase()
      .normalize('NFD')
      .replace(/[^a-z -]/g, '')
      .replaceAll(' ', '-')}`;
  const complete = (entry: Entry, level: 2 | 6): AdvancedMove => ({
    ...entry,
    id: idOf(entry.name),
    requires: entry.requires && idOf(entry.requires),
    replaces: entry.replaces && idOf(entry.replaces),
    group: `${page} moves`,
    book: 'dw',
    page,
    playbook,
    level,
  });
  return [...fromLevel2.map((entry) => complete(entry, 2)), ...fromLevel6.map((entry) => complete(entry, 6))];
}

/** A line for the sheet of each move where it matters. */
export function remind(reminder: string, ...moves: string[]): Modifier {
  return { to: 'result', moves, reminder };
}

/** A line for a result of 12+. */
export function onTwelve(reminder: string, move: string): Modifier {
  return { ...remind(reminder, move), onTwelve: true };
}

export const MULTICLASS: Omit<Entry, 'name'> = {
  text: 'Take a move of another class, choosing as if you were one level lower.',
  multiclass: { levelsLower: 1 },
};

export const CLERIC_SPELLS: Omit<Entry, 'name'> = {
  text: 'Pledge yourself to a deity, new or known, and gain the cleric’s Commune and Cast a Spell. For spells you are a level 1 cleric now, and one level higher with each level that you gain.',
  noteLabel: 'Deity',
  grants: ['dw/cleric-commune', 'dw/cleric-cast-a-spell'],
};

/** The button of a move that gives +1 forward with no roll. */
export const FORWARD: Move['gives'] = { label: '+1 forward', effects: [{ does: 'forward', by: 1 }] };
