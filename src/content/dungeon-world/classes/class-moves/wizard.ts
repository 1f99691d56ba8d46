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
      text: 'At a place of power, any magic can be worked. The GM sets one to four terms: time, a task first, a helper, money, a weaker result, danger, or something to disenchant.',
    },
  ],
  races: {
    elf: 'Detect Magic counts among your cantrips.',
    human: 'One cleric spell of your choice counts as a wizard spell for you.',
  },
};
