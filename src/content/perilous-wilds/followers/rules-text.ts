import type { RulesText } from '../../../engine';
import { TAGS } from './tags';

export const rulesText: RulesText[] = [
  {
    part: 'glossary',
    title: 'Followers',
    book: 'wilds',
    page: 18,
    entries: {
      Quality: 'How good a follower is at their work, from −1 to +3.',
      Loyalty: 'How firmly a follower stands by you, up to +3. At −3 they go.',
      Cost: 'What a follower follows for. Paying it raises Loyalty.',
    },
  },
  { part: 'glossary', title: 'Follower tags', book: 'wilds', page: 23, entries: Object.fromEntries(Object.entries(TAGS).map(([name, { text }]) => [name, text])) },
];
