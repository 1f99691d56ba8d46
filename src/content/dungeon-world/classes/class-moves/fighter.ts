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
      text: 'Clumsy armor does not hinder you.',
    },
    {
      id: 'signature-weapon',
      name: 'Signature Weapon',
      text: 'Pick a sword, axe, hammer, spear, flail or fists (2 weight), a range (hand, close or reach), a look, and two of: spiked (+1 damage, +1 weight), sharp (2 piercing), balanced (precise), serrated (+1 damage), glows near one kind of creature, huge (messy, forceful), a second range, well made (−1 weight).',
    },
  ],
  races: {
    dwarf: 'Over a shared drink, Parley with CON in place of CHA.',
    elf: 'One kind of weapon, of your choice, is precise in your hands.',
    halfling: '+1 to Defy Danger when being small helps.',
    human: 'Once a battle, have anyone’s damage rolled again.',
  },
  raceModifiers: {
    dwarf: [{ moves: ['dw/parley'], when: 'Over a shared drink', ability: 'con' }],
    halfling: [{ moves: ['dw/defy-danger'], when: 'Being small helps', by: 1 }],
  },
};
