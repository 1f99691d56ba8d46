import type { Band } from './chance';
import type { Effect } from './effects';
import type { Modifier, NamedModifier } from './modifiers';
import type { Source } from './source';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number] | 'luc';

export interface MoveOutcome {
  text: string;
  /** How many of the move's `options` this band chooses. */
  pick?: number;
  effects?: readonly Effect[];
}

/** A move of any book. A pack lists its own as `moves` in a `moves.ts`. */
export interface Move extends Source {
  /** Permanent, such as `dw/defy-danger`. */
  id: string;
  name: string;
  /** The heading that it is listed under, such as "Basic moves". */
  group: string;
  /** When it happens, and everything that does not depend on a roll. */
  text: string;
  /** What may be added to its 2d6. Empty for a roll that adds no ability; absent for a move with no roll. */
  roll?: readonly Ability[];
  /** A miss with no words of its own marks XP, and the GM makes a move. */
  outcomes?: Partial<Record<Band, MoveOutcome>>;
  options?: readonly string[];
  /** What it adds in place of an ability, such as "Bonds" or a follower's "Loyalty". */
  adds?: string;
  /** Forward, ongoing, Load and other moves do not change its roll, and it spends none of them. */
  unmodified?: boolean;
  /** The route where it is made, if not on the move's own sheet. */
  at?: string;
  /** How having this move changes other rolls. */
  modifiers?: readonly Modifier[];
  /** What it offers with no roll. */
  gives?: { label: string; effects: readonly Effect[] };
  /** What 1 of its hold buys, where the app can apply that. */
  holdBuys?: readonly Effect[];
  /** The label of the note that the player keeps with it, such as "Patron". */
  noteLabel?: string;
  /** Another move that it lets them make. */
  allows?: string;
  /** The id of what it is made with this time, such as the spell that is cast. Its roll keeps this. */
  subject?: string;
}

/** A move about to be rolled. */
export interface MoveAttempt {
  /** The character or follower who rolls. Absent for someone with no sheet. */
  id?: string;
  /** Absent for a bare ability roll. */
  move?: Pick<Move, 'id' | 'name' | 'roll' | 'adds' | 'unmodified' | 'subject'>;
  /** By default, the move's first. */
  ability?: Ability;
  /** What the situation adds, beside the roller's own modifiers. */
  modifiers?: readonly NamedModifier[];
  /** The names of the modifiers whose condition the player has ticked for this roll. */
  confirmed?: readonly string[];
  /** The names of the modifiers that the player has switched off for this roll. */
  off?: readonly string[];
}

export const MISS: MoveOutcome = { text: 'Mark XP, and the GM makes a move.' };

export function outcomeOf(move: Move, band: Band): MoveOutcome {
  return move.outcomes?.[band] ?? (band === 'miss' ? MISS : { text: move.text });
}
