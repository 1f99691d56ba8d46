import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'The party',
    book: 'funnel',
    page: 'Villagers',
    entries: {
      'At 0 HP': 'A villager dies. Anyone with levels is dying, and can still be healed.',
      'Which food goes first': 'The stock, then carried food, oldest first.',
      Hunger: 'Missed days are counted, and carry no penalty.',
      'The stock’s weight': 'The party’s stock of food counts against no one’s Load.',
      Cursed: '−1 to LUC, like any other debility.',
      Replacements: 'One for each player is advice. The bank counts them and refuses none.',
    },
  },
];
