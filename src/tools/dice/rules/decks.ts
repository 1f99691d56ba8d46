import type { Action, Chance, Draft, MajorCard, MinorCard, Records, Source } from '../../../engine';
import { cardName, FOOL, MAJOR_ARCANA, MINOR_ARCANA, shuffledDeck, turnCard } from '../../../engine';
import { Decks } from '../records';

export const DECKS_SOURCE: Source = { book: 'worm', page: 7 };

export const DECK_CARDS = {
  major: { title: 'Major Arcana', cards: MAJOR_ARCANA },
  minor: { title: 'Minor Arcana', cards: MINOR_ARCANA },
} as const;
export type Arcana = keyof typeof DECK_CARDS;
export const ARCANA: readonly Arcana[] = ['major', 'minor'];

/** The top card first. */
export function discards(records: Records, arcana: Arcana): MinorCard[] {
  return (records.one(Decks)[arcana]?.discard ?? []).flatMap(
    (place) => DECK_CARDS[arcana].cards[place] ?? [],
  );
}

export function topDiscard(records: Records, arcana: Arcana = 'minor'): MinorCard | undefined {
  return discards(records, arcana)[0];
}

export function cardsLeft(records: Records, arcana: Arcana): number {
  return DECK_CARDS[arcana].cards.length - discards(records, arcana).length;
}

/** Once the Fool is drawn, both decks are due a shuffle at the end of the round. */
export function foolIsOut(records: Records): boolean {
  return discards(records, 'minor').includes(FOOL);
}

function draw(draft: Draft, arcana: Arcana, chance: Chance, label: string): MinorCard {
  const { cards } = DECK_CARDS[arcana];
  const deck = draft.one(Decks)[arcana] ?? shuffledDeck(cards.length, chance);
  draft.set(Decks, { [arcana]: turnCard(deck, cards.map(cardName), chance, label) });
  return topDiscard(draft, arcana) as MinorCard;
}

/** Draws from the GM's deck onto its discard pile. */
export function drawMajor(draft: Draft, chance: Chance, label: string = DECK_CARDS.major.title): MajorCard {
  return draw(draft, 'major', chance, label);
}

/** Draws from the players' deck onto its discard pile. */
export function drawMinor(draft: Draft, chance: Chance, label: string = DECK_CARDS.minor.title): MinorCard {
  return draw(draft, 'minor', chance, label);
}

export const drawCard: Action<Arcana> = (draft, arcana, chance) => {
  const verb = cardsLeft(draft, arcana) === 0 ? 'Shuffled the empty deck and drew' : 'Drew';
  const card = (arcana === 'major' ? drawMajor : drawMinor)(draft, chance);
  return { text: `${verb} ${cardName(card)}${card === FOOL ? ': shuffle both decks after this round' : ''}` };
};

export const shuffleDecks: Action<Arcana | 'both'> = (draft, which, chance) => {
  for (const arcana of which === 'both' ? ARCANA : [which])
    draft.set(Decks, { [arcana]: shuffledDeck(DECK_CARDS[arcana].cards.length, chance) });
  return { text: `Shuffled ${which === 'both' ? 'both decks' : `the ${DECK_CARDS[which].title}`}` };
};
