import type { RulesText } from '../../../engine/rules-text';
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
  {
    part: 'rulings',
    title: 'Followers',
    book: 'house',
    page: 'Followers',
    entries: {
      'A laden follower': 'Over Load, they take −1 to rolls with Quality, but not to Loyalty.',
      'A follower in a chase': 'Speed is 10 plus twice their Quality, and 2 more if Athletic.',
    },
  },
];
