import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Moves and Luck',
    book: 'funnel',
    page: 'Modified Moves',
    entries: {
      'When to claim Know Your Stuff': 'After the roll, and before any consequence.',
      'Last Breath’s modifiers': 'No forward, ongoing or encumbrance. Boons do add dice.',
      'More than 2 over Load': 'The roll is at −1. The table chooses between dropping something and failing.',
      'XP on a miss': 'Every miss offers it, even one with words of its own.',
      'Luck’s modifier': 'It comes from the Luck that is left.',
      'Ties for Reap Your Fate': 'All who tie are named. The dead do not count.',
      'Boons on damage': 'They add the character’s own damage die.',
    },
  },
];
