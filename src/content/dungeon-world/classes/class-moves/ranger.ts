import type { ClassMoves } from './class-moves';

export const ranger: ClassMoves = {
  starting: [
    {
      id: 'hunt-and-track',
      name: 'Hunt and Track',
      text: 'Follow the signs that a creature left.',
      roll: ['wis'],
      outcomes: { hit: { text: 'You keep the trail until its course or way of travel changes, and learn more.', pick: 1 }, partial: { text: 'You keep the trail until its course or way of travel changes.' } },
      options: ['Something useful about the quarry', 'Why the trail stops'],
    },
    {
      id: 'called-shot',
      name: 'Called Shot',
      text: 'Shooting a helpless or surprised foe, either deal damage or aim and roll.',
      roll: ['dex'],
      outcomes: { hit: { text: 'The shot’s effect, and your damage.', pick: 1, effects: [{ does: 'damage' }] }, partial: { text: 'The shot’s effect alone.', pick: 1 } },
      options: ['Head: they are briefly senseless', 'Arms: they let go of what they hold', 'Legs: they are lamed'],
    },
    {
      id: 'animal-companion',
      name: 'Animal Companion',
      text: 'A loyal beast does as you wish. Pick its ferocity, cunning, armor and instinct: 2/1/1/1, 2/2/0/1, 1/2/1/1 or 3/1/1/2. It has a strength per ferocity, a training per cunning (and fights humanoids), and a weakness per instinct.',
    },
    {
      id: 'command',
      name: 'Command',
      text: 'Within its training, your companion adds ferocity to your damage on a shared target, armor to yours, and cunning to tracking, Discern Realities and Parley. Whoever interferes with you adds its instinct.',
    },
  ],
  races: {
    elf: 'Your job on a perilous journey through the wilds always counts as a 10+.',
    human: 'Camping in a dungeon or city costs you no ration.',
  },
  raceModifiers: {
    elf: [{ moves: ['dw/undertake-a-perilous-journey'], when: 'Through the wilds', band: 'hit' }],
  },
};
