import type { ClassMoves } from './class-moves';

export const druid: ClassMoves = {
  starting: [
    {
      id: 'born-of-the-soil',
      name: 'Born of the Soil',
      text: 'Pick your land: forest, plain, desert, mire, delta, underground, islands, sea, mountains, frozen north or wasteland. Its animals are your shapes. Pick a tell that shows in all of them.',
    },
    {
      id: 'by-nature-sustained',
      name: 'By Nature Sustained',
      text: 'You need no food or water, and never spend rations.',
    },
    {
      id: 'spirit-tongue',
      name: 'Spirit Tongue',
      text: 'You understand the animals of your land, and the kin of those you have studied.',
    },
    {
      id: 'shapeshifter',
      name: 'Shapeshifter',
      text: 'Become an animal of your land or one you have studied, gear and all, with its gifts and frailties and your own scores. The GM gives the shape moves, at 1 hold each. With no hold left, you change back.',
      roll: ['wis'],
      outcomes: { hit: { text: 'Hold 3.', effects: [{ does: 'hold', by: 3 }] }, partial: { text: 'Hold 2.', effects: [{ does: 'hold', by: 2 }] }, miss: { text: 'Hold 1 all the same. You earn XP, and trouble from the GM.', effects: [{ does: 'hold', by: 1 }] } },
    },
    {
      id: 'studied-essence',
      name: 'Studied Essence',
      text: 'Meditate on an animal’s spirit to add it to your shapes.',
    },
  ],
  races: {
    elf: 'The Great Forest is your land, as well as any other.',
    human: 'Every farm or household animal is among your shapes.',
    halfling: 'Making camp heals you and your allies 1d6 more.',
  },
};
