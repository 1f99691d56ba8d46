import type { Source } from './books';
import type { Band } from './chance';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number] | 'luc';

export interface MoveOutcome {
  text: string;
  /** How many of the move's `options` this band chooses. */
  pick?: number;
  /** What it offers as one tap each. */
  hold?: number;
  forward?: number;
  /** What it may add to someone else's next roll. */
  lends?: number[];
  /** The mover's damage, with whatever dice are added to it, as in `+1d6`. */
  damage?: string[];
  /** Luck that it costs, and ammo that it may. */
  luck?: number;
  ammo?: number;
}

/** How having one move changes the roll of another. */
export interface Tweak {
  /** Shown in the result. By default, its move's. */
  name?: string;
  /** The ids of the moves that it changes; absent for every roll. */
  moves?: readonly string[];
  /** A condition that the player confirms: for one roll, or if `lasting` until they take it back. */
  when?: string;
  lasting?: boolean;
  /** Helps the whole party. */
  anyone?: boolean;
  by?: number;
  /** In place of the move's own. */
  ability?: Ability;
  /** Whatever the dice say. */
  band?: Band;
  /** Added to the damage of a 10+, as in `+1d6`. */
  damage?: string;
}

/** A move of any book. A feature lists its own as `moves` in `tables/moves.ts`. */
export interface Move extends Source {
  /** Permanent, such as `dw/defy-danger`. */
  id: string;
  name: string;
  /** The heading that it is listed under, such as "Basic moves". */
  group: string;
  /** When it happens, and all that does not hang on a roll. */
  text: string;
  /** What may be added to its 2d6. Empty for a roll that adds no ability; absent for a move with no roll. */
  roll?: readonly Ability[];
  /** A miss with no words of its own marks XP, and the GM makes a move. */
  outcomes?: Partial<Record<Band, MoveOutcome>>;
  options?: readonly string[];
  /** What a number added by hand stands for, such as "Bonds". */
  adds?: string;
  /** The route where it is made, if not on the move's own sheet. */
  at?: string;
  tweaks?: readonly Tweak[];
}
