import type { Band } from './chance';
import type { BonusTerms, Effect } from './effects';
import type { Ability } from './moves';

/** A condition that the app can judge for itself. */
export type Circumstance = 'unarmored' | 'on-quest' | 'spell-prepared';

/** How a move, race, tag, spell or item changes a number. */
export interface Modifier {
  /** Where it comes from, as the result shows it. By default, the name of its move. */
  name?: string;
  /**
   * What it changes. By default, the roll of a move. `granted-damage` is a forward to damage that they give
   * someone, and `result` changes no number: it carries a `reminder` or `effects`.
   */
  to?:
    | 'roll'
    | 'damage'
    | 'piercing'
    | 'armor'
    | 'damage-taken'
    | 'healing'
    | 'hold'
    | 'granted-damage'
    | 'result';
  /** Only for the moves with these ids. */
  moves?: readonly string[];
  exceptMoves?: readonly string[];
  /** Only for rolls that add one of these. */
  abilities?: readonly Ability[];
  /** Only with a weapon that has one of these tags. */
  weaponTags?: readonly string[];
  needs?: Circumstance;
  /** A condition that the player confirms: for one roll, or if `lasting` until they take it back. */
  when?: string;
  lasting?: boolean;
  /** Helps the whole party. */
  anyone?: boolean;
  /** Healing that counts only when it is for someone else. */
  othersOnly?: boolean;
  by?: number;
  /** Adds their level in the class with this id. */
  byLevel?: string;
  /** Added to damage or healing, as in `+1d4`. */
  dice?: string;
  /** The sides of the damage die, if more than their own. */
  die?: number;
  /** Armor that does not stack: only the best counts. */
  base?: boolean;
  ignoresClumsy?: boolean;
  /** Rolled in place of the move's own. */
  ability?: Ability;
  /** The result, whatever the dice say. */
  band?: Band;
  /** Added to the damage of a 10+, as in `+1d6`. */
  damage?: string;
  /** The forward that whoever they heal takes. */
  healedTake?: BonusTerms;
  /** What only the table can judge, shown on the sheet of each of `moves`. */
  reminder?: string;
  /** Offered with the result of each of `moves`: in these `bands`, or in all. */
  effects?: readonly Effect[];
  bands?: readonly Band[];
  /** Its `reminder` is shown only with a result of 12+. */
  onTwelve?: boolean;
  /** That result has none of the move's own effects. */
  replacesEffects?: boolean;
}

export type NamedModifier = Modifier & { name: string };

export interface HeldModifier extends NamedModifier {
  /** Whether it is on, if that is stored. Otherwise the move sheet asks about its condition before each roll. */
  confirmed?: boolean;
}

/** A move's modifiers, each named after the move unless it has a name of its own. */
export function namedModifiers(source: { name: string; modifiers?: readonly Modifier[] }): NamedModifier[] {
  return (source.modifiers ?? []).map((modifier) => ({ name: source.name, ...modifier }));
}

/** The number that is being worked out. */
export interface ModifierQuery {
  to?: Modifier['to'];
  move?: string;
  ability?: Ability;
  weapon?: { tags: readonly string[] };
}

export function hasAnyTag({ tags }: { tags: readonly string[] }, wanted: readonly string[]): boolean {
  return tags.some((tag) => wanted.includes(tag.toLowerCase()));
}

export function appliesTo(
  modifier: Modifier,
  { to = 'roll', move = '', ability, weapon }: ModifierQuery,
): boolean {
  const { moves, exceptMoves, abilities, weaponTags } = modifier;
  return (
    (modifier.to ?? 'roll') === to &&
    (moves?.includes(move) ?? true) &&
    !exceptMoves?.includes(move) &&
    (abilities?.some((one) => one === ability) ?? true) &&
    (!weaponTags || (weapon !== undefined && hasAnyTag(weapon, weaponTags)))
  );
}
