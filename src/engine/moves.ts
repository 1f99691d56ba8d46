import type { Band } from './chance';
import type { Effect } from './effects';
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
}

/** A move about to be rolled. */
export interface MoveAttempt {
  /** The character or follower who rolls. Absent for someone with no sheet. */
  id?: string;
  /** Absent for a bare ability roll. */
  move?: Pick<Move, 'id' | 'name' | 'roll' | 'adds' | 'unmodified'>;
  /** By default, the move's first. */
  ability?: Ability;
  /** What the situation adds, beside the roller's own modifiers. */
  modifiers?: readonly NamedModifier[];
  /** The names of the modifiers whose condition the player has ticked for this roll. */
  confirmed?: readonly string[];
}

/** How a move, race, tag or item changes a number. */
export interface Modifier {
  /** Where it comes from, as the result shows it. By default, the name of its move. */
  name?: string;
  /** The number that it changes. By default, the roll of a move. */
  to?: 'roll' | 'damage' | 'armor';
  /** Only for the moves with these ids. */
  moves?: readonly string[];
  /** Only with a weapon that has one of these tags. */
  weaponTags?: readonly string[];
  /** A condition that the player confirms: for one roll, or if `lasting` until they take it back. */
  when?: string;
  lasting?: boolean;
  /** Helps the whole party. */
  anyone?: boolean;
  by?: number;
  /** Rolled in place of the move's own. */
  ability?: Ability;
  /** The result, whatever the dice say. */
  band?: Band;
  /** Added to the damage of a 10+, as in `+1d6`. */
  damage?: string;
}

export type NamedModifier = Modifier & { name: string };

export interface HeldModifier extends NamedModifier {
  /** Whether its condition is met, if its source stores that. Otherwise the move sheet asks before each roll. */
  confirmed?: boolean;
}

/** A move's modifiers, each named after the move unless it has a name of its own. */
export function namedModifiers(source: { name: string; modifiers?: readonly Modifier[] }): NamedModifier[] {
  return (source.modifiers ?? []).map((modifier) => ({ name: source.name, ...modifier }));
}

export const MISS: MoveOutcome = { text: 'Mark XP, and the GM makes a move.' };

export function outcomeOf(move: Move, band: Band): MoveOutcome {
  return move.outcomes?.[band] ?? (band === 'miss' ? MISS : { text: move.text });
}

/** The number that is being worked out. */
export interface ModifierQuery {
  to?: Modifier['to'];
  move?: string;
  weapon?: { tags: readonly string[] };
}

export function hasAnyTag({ tags }: { tags: readonly string[] }, wanted: readonly string[]): boolean {
  return tags.some((tag) => wanted.includes(tag.toLowerCase()));
}

export function appliesTo(modifier: Modifier, { to = 'roll', move = '', weapon }: ModifierQuery): boolean {
  const { moves, weaponTags } = modifier;
  return (
    (modifier.to ?? 'roll') === to &&
    (moves?.includes(move) ?? true) &&
    (!weaponTags || (weapon !== undefined && hasAnyTag(weapon, weaponTags)))
  );
}
