import type { Chance } from './chance';
import type { IconName } from './icon-name';

export interface MajorCard {
  value: number;
  numeral: string;
  name: string;
  icon: IconName;
}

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

/** Takes a card out of a shuffled pile. */
export function drawFrom(pile: MajorCard[], chance: Chance, label: string): MajorCard {
  const names = pile.map(({ numeral, name }) => `${numeral} ${name}`);
  const [card] = pile.splice(chance.card(names, label), 1);
  if (!card) throw new Error(`The pile has no such card (${label})`);
  return card;
}
