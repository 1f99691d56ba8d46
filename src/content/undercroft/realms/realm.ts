import type { IconName, Source } from '../../../engine';

export type Loot = 'Treasure' | 'Book' | 'Small Change';

export interface Creatures {
  name: string;
  /** A number, the players' number, or what to read off the top Minor Arcana discard. Absent where the book gives none. */
  count?: number | 'suit' | 'value' | 'players';
}

export interface RealmRoom {
  name: string;
  text: string;
  loot?: { kind: Loot; count: number };
  creatures?: Creatures;
  /** Whether it always leads to the City. */
  toCity?: boolean;
}

/** One entry of the Meatgrinder. */
export interface RealmEvent extends RealmRoom {
  /** What the app does for it: name an element by the discard's suit, or change the map. */
  effect?: 'element' | 'teleport' | 'shift' | 'overlay';
}

/** The two facts about a card that decide its passages. */
export type CardState = `${'upright' | 'reversed'} ${'odd' | 'even'}`;

export interface PassageType {
  name: string;
  text: string;
  icon: IconName;
  width: 'none' | 'narrow' | 'double' | 'wagon';
  /** What stands in the way at one end, as in "barred". */
  obstacle?: { word: string };
  /** Whether only a command word opens it. */
  commandWord?: boolean;
}

/** The passage that two cards give. */
export interface Pairing extends PassageType {
  /** In either order. */
  between: [CardState, CardState];
  /** `side` is the card at whose end it stands. */
  obstacle?: { word: string; side: CardState };
}

/** What the cards mean in one part of the underworld. */
export interface Realm extends Source {
  name: string;
  about: string;
  /** The table that names its dungeons, if not the usual one. */
  names?: string;
  /** In the order of the cards, from I. */
  rooms: readonly RealmRoom[];
  pairings: readonly Pairing[];
  /** The Meatgrinder, from I. The card decides the sort: I–V torches, VI–X curiosities, XI–XV travel, XVI–XX encounters, XXI a rumor. */
  events: readonly RealmEvent[];
}
