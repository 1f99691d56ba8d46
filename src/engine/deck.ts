import { type Chance, shuffled } from './chance';

/** Each card is its place in the full pack, and is in exactly one of the two piles. Both have their top card first. */
export interface Deck {
  readonly pile: readonly number[];
  readonly discard: readonly number[];
}

export function shuffledDeck(size: number, chance: Chance): Deck {
  return { pile: shuffled(chance, [...Array(size).keys()]), discard: [] };
}

/** Turns a card onto the discard pile. An empty deck is shuffled first. `names` is the full pack. */
export function turnCard(deck: Deck, names: readonly string[], chance: Chance, label: string): Deck {
  const { pile, discard } = deck.pile.length > 0 ? deck : shuffledDeck(names.length, chance);
  const card =
    pile[
      chance.card(
        pile.map((place) => names[place] ?? ''),
        label,
      )
    ];
  if (card === undefined) throw new Error(`The pile has no such card (${label})`);
  return { pile: pile.filter((other) => other !== card), discard: [card, ...discard] };
}

/** Whether every card of the pack is there, once. */
export function isWhole({ pile, discard }: Deck, size: number): boolean {
  const cards = [...pile, ...discard].sort((a, b) => a - b);
  return cards.length === size && cards.every((card, place) => card === place);
}
