import type { ClassMoves } from './class-moves';

export const bard: ClassMoves = {
  starting: [
    {
      id: 'arcane-art',
      name: 'Arcane Art',
      text: 'Perform to work one effect on an ally.',
      roll: ['cha'],
      outcomes: { hit: { text: 'It works.', pick: 1 }, partial: { text: 'It works, but the GM has it attract notice or spill onto others.', pick: 1 } },
      options: ['They heal 1d8', 'Their next damage is +1d4', 'One enchantment leaves their mind', 'The next successful Aid gives them +2, not +1'],
    },
    {
      id: 'bardic-lore',
      name: 'Bardic Lore',
      text: 'Pick a field: magic, the dead, history, strange beasts, the planes, heroes or gods. On first meeting something notable from it, ask the GM one question and get the truth. The GM may ask where you heard it.',
    },
    {
      id: 'charming-and-open',
      name: 'Charming and Open',
      text: 'In frank talk, you and they each get one true answer: whom they serve, what they want of you, how to get them to do a thing, what they feel, or their dearest wish.',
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
