import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Tarot dungeons',
    book: 'undercroft',
    page: 'Dungeon Builder',
    entries: {
      'Reversed cards': 'Even odds. Reversal changes a room’s passages, never the room.',
      'A barred door': 'Between odd cards, the bar is on the reversed card’s side.',
      'A blocked passage': 'Between even cards, the heap is on the upright card’s side.',
      'The portcullis': 'It is at the reversed even card’s end.',
      'The second XI': 'The last room and the last event are XXI.',
      'Ungoats by suit': 'Swords 1, Pentacles 2, Cups 3, Wands 4.',
      'Elements by suit': 'Swords air, Pentacles earth, Cups water, Wands fire.',
      'The Fool for loot': 'Turn another card.',
      Teleport: 'It moves the whole party.',
      'Umber Hulk and Cave Hulk': 'They are one creature.',
    },
  },
];
