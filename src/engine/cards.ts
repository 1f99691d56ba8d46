import type { Chance } from './chance';
import type { IconName } from './icon-name';

export interface Card {
  value: number;
  /** What is printed on its face: "XVI", "7", "Queen". */
  numeral: string;
  name: string;
  icon: IconName;
}

export type MajorCard = Card;

export interface MinorCard extends Card {
  /** The Fool has none. */
  suit?: Suit;
}

/** In the order in which a suit stands for 1 to 4. */
export const SUITS = ['Swords', 'Pentacles', 'Cups', 'Wands'] as const;
export type Suit = (typeof SUITS)[number];

const FACES: readonly [numeral: string, name: string, icon: IconName][] = [
  ['I', 'The Magician', 'gi:tarot-01-the-magician'],
  ['II', 'The High Priestess', 'gi:tarot-02-the-high-priestess'],
  ['III', 'The Empress', 'gi:tarot-03-the-empress'],
  ['IV', 'The Emperor', 'gi:tarot-04-the-emperor'],
  ['V', 'The Hierophant', 'gi:tarot-05-the-hierophant'],
  ['VI', 'The Lovers', 'gi:tarot-06-the-lovers'],
  ['VII', 'The Chariot', 'gi:tarot-07-the-chariot'],
  ['VIII', 'Strength', 'gi:tarot-08-strength'],
  ['IX', 'The Hermit', 'gi:tarot-09-the-hermit'],
  ['X', 'Wheel of Fortune', 'gi:tarot-10-wheel-of-fortune'],
  ['XI', 'Justice', 'gi:tarot-11-justice'],
  ['XII', 'The Hanged Man', 'gi:tarot-12-the-hanged-man'],
  ['XIII', 'Death', 'gi:tarot-13-death'],
  ['XIV', 'Temperance', 'gi:tarot-14-temperance'],
  ['XV', 'The Devil', 'gi:tarot-15-the-devil'],
  ['XVI', 'The Tower', 'gi:tarot-16-the-tower'],
  ['XVII', 'The Star', 'gi:tarot-17-the-star'],
  ['XVIII', 'The Moon', 'gi:tarot-18-the-moon'],
  ['XIX', 'The Sun', 'gi:tarot-19-the-sun'],
  ['XX', 'Judgement', 'gi:tarot-20-judgement'],
  ['XXI', 'The World', 'gi:tarot-21-the-world'],
];

/** I to XXI. The Fool belongs to the players' deck. */
export const MAJOR_ARCANA: readonly MajorCard[] = FACES.map(([numeral, name, icon], index) => ({
  value: index + 1,
  numeral,
  name,
  icon,
}));

export function majorCard(value: number): MajorCard {
  const card = MAJOR_ARCANA[value - 1];
  if (!card) throw new Error(`No card of the Major Arcana has the value ${value}`);
  return card;
}

const SUIT_ICONS: Record<Suit, IconName> = {
  Swords: 'gi:broadsword',
  Pentacles: 'gi:pentacle',
  Cups: 'gi:jeweled-chalice',
  Wands: 'gi:crystal-wand',
};
const RANKS = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Page', 'Knight', 'Queen', 'King'];

export const FOOL: MinorCard = { value: 0, numeral: '0', name: 'The Fool', icon: 'gi:tarot-00-the-fool' };

/** The Fool, then each suit from Ace (1) to King (14). Stored decks hold places in this list, so its order is fixed. */
export const MINOR_ARCANA: readonly MinorCard[] = [
  FOOL,
  ...SUITS.flatMap((suit) =>
    RANKS.map((numeral, index) => ({
      value: index + 1,
      numeral,
      name: `${numeral} of ${suit}`,
      icon: SUIT_ICONS[suit],
      suit,
    })),
  ),
];

/** "XVI The Tower", "7 of Cups", "The Fool". */
export function cardName(card: Card): string {
  return MAJOR_ARCANA.includes(card) ? `${card.numeral} ${card.name}` : card.name;
}

/** Takes a card out of a shuffled pile. */
export function drawFrom(pile: MajorCard[], chance: Chance, label: string): MajorCard {
  const names = pile.map(cardName);
  const [card] = pile.splice(chance.card(names, label), 1);
  if (!card) throw new Error(`The pile has no such card (${label})`);
  return card;
}
