import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'Principles',
    book: 'dw',
    page: 'The GM',
    order: 2,
    entries: {
      'Draw maps, leave blanks': 'Leave room for what nobody has thought of yet.',
      'Address the characters, not players': 'Call them by the names on their sheets.',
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
];
