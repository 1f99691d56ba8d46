import type { RulesText } from '../../../engine';
import { COMPENDIUM_CLASSES } from './moves';

export const rulesText: readonly RulesText[] = [
  {
    part: 'glossary',
    title: 'Compendium classes',
    book: 'wilds',
    page: 'pp. 34 to 39',
    entries: Object.fromEntries(COMPENDIUM_CLASSES.map(({ name, requires }) => [`${name} class`, `Open to one who ${requires.replace('Has', 'has')}`])),
  },
  {
    part: 'rulings',
    title: 'Compendium moves',
    book: 'wilds',
    page: 'pp. 34 to 39',
    entries: {
      'Orders given twice': 'They do not add up. The better one stands.',
      'Two Hunters’ shelters': 'A tag counts once.',
    },
  },
];
