import type { ClassMoves } from './class-moves';

export const druid: ClassMoves = {
  starting: [
    {
      id: 'born-of-the-soil',
      name: 'Born of the Soil',
      text: 'You are attuned to one land, and can shapeshift into any animal that might live there. A tell, such as antlers or leafy hair, marks you in every shape.',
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
      text: 'Become a species of your land or one whose essence you have studied, gear and all, with its gifts and frailties and your own stats. The GM gives the shape moves, at 1 hold each. With no hold left you change back, and you may spend it all to do so at any time.',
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
    halfling: 'Your songs add 1d6 to what Make Camp heals, for you and each ally.',
  },
  raceModifiers: {
    halfling: [{ to: 'healing', moves: ['dw/make-camp'], dice: '+1d6', anyone: true }],
  },
};
