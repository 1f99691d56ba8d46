import type { RulesText } from '../../../engine';
import { COSTS } from './costs';
import { TAGS } from './tags';

export const rulesText: RulesText[] = [
  {
    part: 'glossary',
    title: 'Followers',
    book: 'wilds',
    page: 18,
    entries: {
      Follower: 'A person, beast or monster who goes with the party. Followers use the follower moves in place of the basic ones, with Encumbrance, Make Camp and Recover. At 0 HP their fate, and any Last Breath, is up to the GM.',
      Instinct: 'What a follower or monster does by nature. A follower’s is apt to make trouble.',
      Quality: 'How good a follower is at their work, from −1 to +3.',
      Loyalty: 'How firmly a follower stands by you, usually +1 at first and at most +3. At −3 they betray or abandon you.',
      Cost: 'What a follower follows for. Paying it raises Loyalty.',
    },
  },
  { part: 'glossary', title: 'Follower Costs', book: 'wilds', page: 22, entries: Object.fromEntries(COSTS) },
  { part: 'glossary', title: 'Follower tags', book: 'wilds', page: 23, entries: Object.fromEntries(Object.entries(TAGS).map(([name, { text }]) => [name, text])) },
  {
    part: 'running',
    title: 'Running followers',
    book: 'wilds',
    page: 'pp. 18–22',
    entries: {
      'A follower’s moves': 'Write 1 to 3 for what no tag covers, and make them as you would GM moves. An extra one may replace a tag.',
      'Loyalty as a resource': 'The GM may use it up like any other.',
      'Monsters as followers': 'Give it a Quality from −1 to +2 (+3 if magnificent), a Loyalty, a Cost and any fitting tags. A follower turned monster keeps its figures.',
    },
  },
];
