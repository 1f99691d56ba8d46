import type { Effect, Modifier } from '../../../engine';

declare module '../../../engine/effects' {
  interface EffectSorts {
    'cure-poison': object;
    /** A meal for the whole party, from no one’s rations. */
    feed: object;
  }
}

export const GEAR_GROUPS = ['Weapons', 'Armor', 'Dungeon gear', 'Poisons', 'Services', 'Meals', 'Transport', 'Land and buildings', 'Bribes', 'Gifts and finery', 'Hoards', 'Magic items'] as const;
export type GearGroup = (typeof GEAR_GROUPS)[number];

/** One name from the Equipment chapter. A row with several names has an entry for each. */
export interface GearEntry {
  /** Permanent: an item is matched to its entry by this. */
  name: string;
  group: GearGroup;
  /** What buying it adds: an item (the default), a carrier of baggage, a stash, or nothing. */
  gives?: 'item' | 'carrier' | 'stash' | 'nothing';
  /** Its usual price. Absent for a magic item, and for a price that is only a share of another. */
  coins?: number;
  /** The buyer's Charisma score comes off the price. */
  lessCharisma?: true;
  /** A share of some other price, added to `coins`. */
  share?: { percent: number; of: string };
  /** 0 where the book gives none. */
  weight: number;
  /** In lower case, without price, weight, uses and ammo. */
  tags: readonly string[];
  unit?: 'uses' | 'rations' | 'ammo';
  uses?: number;
  /** A carrier's. */
  load?: number;
  rationsADay?: number;
  text?: string;
  /** What one use offers, of which one is taken. */
  effects?: readonly Effect[];
  /** What using it spends: uses, or whole things if it has none. For `effects` it is 1 by default, and for `modifiers` 0. */
  spends?: number;
  /** How carrying it changes a roll, beyond what its tags say. */
  modifiers?: readonly Modifier[];
  /** The id of the only class for which its modifiers work. */
  onlyFor?: string;
  /** How it changes the rolls of its bearer’s followers. */
  followerModifiers?: readonly Modifier[];
  /** The id of the move that using it rolls. */
  move?: string;
  /** The least Prosperity at which it is on sale: 1 is Poor, 2 Moderate (the default), 3 Wealthy. A ruling. */
  prosperity?: 1 | 2 | 3;
  /** Words by which a steading's tags may name it, beside those of its name and group. */
  keywords?: readonly string[];
}
