import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Gaining levels',
    book: 'funnel',
    page: 'Level Up',
    entries: {
      'End of Session questions': 'The book says three and lists four. Villagers are asked four.',
      'HP and Load at graduation': 'Worked out after the score rises. Wounds heal.',
      'A class’s damage die and race move': 'A graduate gains both.',
      'A race that the class lacks': 'Allowed, with no race move from the class.',
      'Luck from a level': '1 comes back, never past the rolled score.',
      'Surviving Last Breath': 'Leaves 1 HP.',
    },
  },
];
