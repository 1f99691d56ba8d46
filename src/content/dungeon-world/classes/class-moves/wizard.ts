import type { ClassMoves } from './class-moves';

export const wizard: ClassMoves = {
  starting: [
    {
      id: 'spellbook',
      name: 'Spellbook',
      text: 'It weighs 1 and holds the cantrips and three first-level spells. Each new level adds one spell, up to that level.',
    },
    {
      id: 'prepare-spells',
      name: 'Prepare Spells',
      text: 'An hour’s quiet study replaces your spells: all cantrips, and spells from your book totalling your level + 1.',
    },
    {
      id: 'cast-a-spell',
      name: 'Cast a Spell',
      text: 'Loose a prepared spell.',
      roll: ['int'],
      outcomes: { hit: { text: 'It works, and you keep the spell.' }, partial: { text: 'It works, at a price.', pick: 1 } },
      options: ['You attract trouble, as the GM says', '−1 ongoing to casting until you Prepare Spells', 'The spell is gone until you Prepare Spells'],
    },
    {
      id: 'spell-defense',
      name: 'Spell Defense',
      text: 'End one of your ongoing spells to take its level off the damage of an attack on you.',
    },
    {
      id: 'ritual',
      name: 'Ritual',
      text: 'Draw on a place of power and tell the GM what magic you want. It is always possible, but the GM sets one to four of these conditions.',
      options: ['It takes days, weeks or months', 'Something else must be done first', 'You need someone’s help', 'It costs a great deal of money', 'Only a lesser version can be had, unreliable and limited', 'It puts you and your allies in danger from something', 'Something must be disenchanted for it'],
    },
  ],
  races: {
    elf: 'Detect Magic counts among your cantrips.',
    human: 'One cleric spell of your choice counts as a wizard spell for you.',
  },
};
