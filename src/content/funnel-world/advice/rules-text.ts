import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'Principles for a funnel',
    book: 'funnel',
    page: 2,
    order: 4,
    entries: {
      'Savor the kindness and cruelty of fate': 'Enjoy bad rolls as much as good ones. Warn the players that they will not choose who they get.',
      'Strike fear into their hearts': 'Do not hunt the villagers, but let folly and bad luck kill. Then standing firm means something.',
    },
  },
];
