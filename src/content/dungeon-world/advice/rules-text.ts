import type { RulesText } from '../../../engine';
import { DUNGEON_MOVES, GM_MOVES, MAKING_A_MOVE } from './gm-moves';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'Agenda',
    book: 'dw',
    page: 'The GM',
    order: 1,
    entries: {
      'Portray a fantastic world': 'Show wonders, and folk who live among them.',
      'Fill the characters’ lives with adventure': 'Keep something at stake, and within their reach.',
      'Play to find out what happens': 'Bring a situation to the table, never an ending.',
    },
  },
  {
    part: 'running',
    title: 'Principles',
    book: 'dw',
    page: 'The GM',
    order: 2,
    entries: {
      'Draw maps, leave blanks': 'Leave room for what nobody has thought of yet.',
      'Address the characters, not the players': 'Call them by the names on their sheets.',
      'Embrace the fantastic': 'Let magic, gods and strangeness in.',
      'Make a move that follows': 'Let it grow out of what just happened.',
      'Never speak the name of your move': 'Tell what happens, and keep the label to yourself.',
      'Give every monster life': 'Each has a smell, a sound and a want.',
      'Name every person': 'Whoever speaks has a name.',
      'Ask questions and use the answers': 'What the players tell you becomes true.',
      'Be a fan of the characters': 'Cheer their wins and feel their losses.',
      'Think dangerous': 'Nothing in the world is safe, your own creations included.',
      'Begin and end with the fiction': 'Rules start from the story and lead back to it.',
      'Think offscreen, too': 'Things move where nobody is looking.',
    },
  },
  GM_MOVES,
  DUNGEON_MOVES,
  MAKING_A_MOVE,
  {
    part: 'running',
    title: 'How to GM',
    book: 'dw',
    page: 'The GM',
    entries: {
      'Describe the situation': 'Say what is around them, through the senses, and give them something to answer.',
      'Follow the rules': 'Yours and theirs. Watch for a move being triggered, and check that they mean it.',
      'Exploit your prep': 'Let what you know, and they do not, feed your moves.',
      'Running a fight': 'Know what each side wants. Keep foes moving, do more than deal damage, and give everyone a chance to act.',
      'Running traps': 'Prepared or improvised, they can be anywhere not known to be safe. An action that would find one finds it, move or no move.',
      'Running people': 'They have goals and means, they change, and they remember how the party treated them.',
    },
  },
];
