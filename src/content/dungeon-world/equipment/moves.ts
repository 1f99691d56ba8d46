import type { Move } from '../../../engine';

const magic = { book: 'dw', page: 'Equipment', group: 'Magic item moves' } as const;

export const moves: readonly Move[] = [
  {
    ...magic,
    id: 'dw/bag-of-holding',
    name: 'Bag of Holding',
    text: 'Reach into the bag for something.',
    roll: ['wis'],
    outcomes: { hit: { text: 'You have it at once.' }, partial: { text: 'Pick 1.', pick: 1 } },
    options: ['The very thing, after a while', 'Something like it, which the GM picks, at once'],
  },
  {
    ...magic,
    id: 'dw/the-burning-wheel',
    name: 'The Burning Wheel',
    text: 'Hold the Wheel and name a god. An audience lowers one stat to the top of the next modifier down, as from 14 to 12.',
    roll: ['con'],
    outcomes: { hit: { text: 'The god hears you. You pick the stat.' }, partial: { text: 'The god hears you. The GM picks the stat.' } },
  },
  {
    ...magic,
    id: 'dw/farsight-stone',
    name: 'Farsight Stone',
    text: 'Look into the stone and name a place.',
    roll: ['wis'],
    outcomes: { hit: { text: 'You see it clearly while you concentrate.' }, partial: { text: 'You see it, and an angel, a demon or another stone’s keeper now watches you.' } },
  },
  {
    ...magic,
    id: 'dw/the-fiasco-codex',
    name: 'The Fiasco Codex',
    text: 'Read the Codex for the first time.',
    roll: ['wis'],
    outcomes: { hit: { text: 'Ask 2.', pick: 2 }, partial: { text: 'Ask 1.', pick: 1 } },
    options: ['What is my best opportunity now?', 'Whose betrayal would profit me?', 'Which ally is not to be trusted?'],
  },
  {
    ...magic,
    id: 'dw/folly-held-aloft',
    name: 'Folly Held Aloft',
    text: 'Take off on the magical wings.',
    roll: ['dex'],
    outcomes: { hit: { text: 'You fly well, for as long as you wish.' }, partial: { text: 'You fly either briefly or erratically: pick which.' }, miss: { text: 'Mark XP. You go up, and the GM decides the rest, landing included.' } },
  },
  {
    ...magic,
    id: 'dw/the-kumeh-maneuver',
    name: 'The Ku’meh Maneuver',
    text: 'Finish the book for the first time. Spend hold to give a companion tactical advice, and you may roll to Aid any one roll of theirs, whenever and wherever it is made.',
    roll: ['int'],
    outcomes: { hit: { text: 'Hold 3.', effects: [{ does: 'hold', by: 3 }] }, partial: { text: 'Hold 1.', effects: [{ does: 'hold', by: 1 }] }, miss: { text: 'Mark XP. The GM holds 1, to put −2 on a roll by you or by one who took your advice.' } },
  },
  {
    ...magic,
    id: 'dw/sacred-herbs',
    name: 'Sacred Herbs',
    text: 'Breathe the smoke, and fix your will on a person, place or thing.',
    roll: ['wis'],
    outcomes: { hit: { text: 'A clear vision tells you something true and useful.' }, partial: { text: 'The vision is of what you sought, but murky or in riddles.' }, miss: { text: 'Mark XP, and tell the GM truly what you most fear.' } },
  },
  {
    ...magic,
    id: 'dw/teleportation-room',
    name: 'Teleportation Room',
    text: 'Enter the room and name a place aloud.',
    roll: ['int'],
    outcomes: { hit: { text: 'You land just where you meant to.' }, partial: { text: 'You land somewhere safe and near it, which the GM picks.' }, miss: { text: 'Mark XP. You land somewhere unsafe, near or far, and odd things may happen to you.' } },
  },
];
