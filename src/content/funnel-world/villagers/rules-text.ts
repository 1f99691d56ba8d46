import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Making villagers',
    book: 'funnel',
    page: 'Villager creation',
    entries: {
      'Villagers each': '12 divided by the players, rounded down, from 1 to 6.',
      'Entries printed twice': 'Edmund, Large eyes, Honorable and Humble keep both rows.',
      'Gear with no weight': 'Carts, animals, the pole and the net count 0.',
      'A weight without “each”': 'It is for the lot.',
      'Starting over Load': 'The gear is kept, and the villager is overloaded.',
      'Whom a bond names': 'Another player’s villager, where there is one.',
    },
  },
];
