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
      text: 'Attacking a defenseless or surprised enemy at range, either deal your damage or name a target and roll.',
      roll: ['dex'],
      outcomes: { hit: { text: 'The shot’s effect, and your damage.', pick: 1, effects: [{ does: 'damage' }] }, partial: { text: 'The shot’s effect alone.', pick: 1 } },
      options: ['Head: they are briefly senseless', 'Arms: they let go of what they hold', 'Legs: they are hobbled and slow'],
    },
    {
      id: 'animal-companion',
      name: 'Animal Companion',
      text: 'A loyal animal always acts as you wish, though you cannot talk with it. It has a name, a species, and a base that sets its ferocity, cunning, armor and instinct. It gets a strength for each ferocity and a weakness for each instinct. It is trained to fight humanoids, with one more training for each cunning.',
    },
    {
      id: 'command',
      name: 'Command',
      text: 'Working with your companion at something in its training, add its ferocity to your damage on a shared target, its armor to yours, and its cunning when you track, Discern Realities or Parley. Whoever interferes with you adds its instinct.',
    },
  ],
  races: {
    elf: 'Your job on a perilous journey through the wilds always counts as a 10+.',
    human: 'Make Camp in a dungeon or city costs you no ration.',
  },
  raceModifiers: {
    elf: [{ moves: ['dw/undertake-a-perilous-journey'], when: 'Through the wilds', band: 'hit' }],
  },
};
