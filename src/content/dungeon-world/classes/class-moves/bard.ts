import type { Effect } from '../../../../engine';
import type { ClassMoves } from './class-moves';

const ARCANE_ART: readonly Effect[] = [
  { does: 'heal', dice: '1d8', target: 'one' },
  { does: 'forward', to: 'damage', dice: '+1d4', target: 'one' },
];

export const bard: ClassMoves = {
  starting: [
    {
      id: 'arcane-art',
      name: 'Arcane Art',
      text: 'Work a simple spell into a performance: pick an ally and one effect, then roll.',
      roll: ['cha'],
      outcomes: { hit: { text: 'It works.', pick: 1, effects: ARCANE_ART }, partial: { text: 'It works, but the GM has it draw unwanted attention or spill onto other targets.', pick: 1, effects: ARCANE_ART } },
      options: ['They heal 1d8', 'They take +1d4 forward to damage', 'One enchantment leaves their mind', 'The next successful Aid gives them +2, not +1'],
    },
    {
      id: 'bardic-lore',
      name: 'Bardic Lore',
      text: 'You have one area of expertise. The first time you meet a creature, place or item from it that you think important, the GM answers one question about it truthfully, and may ask which tale, song or legend taught you.',
    },
    {
      id: 'charming-and-open',
      name: 'Charming and Open',
      text: 'Speak frankly with someone and their player answers one of these truthfully. Then they may ask you one, and you must do the same.',
      options: ['Who is your master?', 'What would you have me do?', 'What would make you do this?', 'What do you truly feel just now?', 'What is your dearest wish?'],
    },
    {
      id: 'a-port-in-the-storm',
      name: 'A Port in the Storm',
      text: 'Back in a settlement you know, say how long it has been and hear what is different.',
    },
  ],
  races: {
    elf: 'On reaching a place you think important, get one fact of its past from the GM.',
    human: 'In a settlement new to you, someone who honours minstrels puts you up.',
  },
};
