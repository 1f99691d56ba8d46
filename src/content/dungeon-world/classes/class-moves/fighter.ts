import type { ClassMoves } from './class-moves';

export const fighter: ClassMoves = {
  starting: [
    {
      id: 'bend-bars-lift-gates',
      name: 'Bend Bars, Lift Gates',
      text: 'Break through a lifeless obstacle by brute force.',
      roll: ['str'],
      outcomes: { hit: { text: 'It gives way.', pick: 3 }, partial: { text: 'It gives way.', pick: 2 } },
      options: ['It is quick', 'Nothing valuable is harmed', 'It is fairly quiet', 'It is easily mended'],
    },
    {
      id: 'armored',
      name: 'Armored',
      text: 'Armor that you wear is never clumsy for you.',
      modifiers: [{ ignoresClumsy: true }],
    },
    {
      id: 'signature-weapon',
      name: 'Signature Weapon',
      text: 'One weapon is yours alone. It has a base (2 weight), a range, a look and two enhancements.',
    },
  ],
  races: {
    dwarf: 'Over a shared drink, Parley with CON in place of CHA.',
    elf: 'One kind of weapon, of your choice, is precise in your hands.',
    halfling: '+1 to Defy Danger when being small helps.',
    human: 'Once a battle, you may have one damage roll made again, whoever’s it is.',
  },
  raceModifiers: {
    dwarf: [{ moves: ['dw/parley'], when: 'Over a shared drink', ability: 'con' }],
    halfling: [{ moves: ['dw/defy-danger'], when: 'Being small helps', by: 1 }],
  },
};
