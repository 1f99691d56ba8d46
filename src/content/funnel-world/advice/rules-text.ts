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
  {
    part: 'glossary',
    title: 'Funnels',
    book: 'funnel',
    page: 'pp. 1–5, 21',
    entries: {
      Funnel: 'A deadly first adventure for a crowd of villagers. The survivors take a class.',
      Villager: 'A level 0 character, rolled at random: HP a quarter of Constitution rounded up, Load STR + 4, d4 damage, and no alignment yet.',
      Occupation: 'A villager’s trade, in place of a class. It decides race and starting gear.',
      Luck: 'An optional seventh score, with the modifier LUC. It is spent, and comes back with levels, never past the rolled score.',
      'Boon token': 'The GM’s reward for good play. Before a roll, each one spent adds a die; keep the usual number. Unspent ones go when the session ends.',
      'Bane token': 'The GM may take one on a 6− in place of a move, and spend it on a soft or hard move later, even in another session.',
    },
  },
];
