import type { ClassMoves } from './class-moves';

export const cleric: ClassMoves = {
  starting: [
    {
      id: 'deity',
      name: 'Deity',
      text: 'A god whom you name grants your spells. It has one domain, and your religion has one precept, which gives you a Petition: Suffering, Gaining Secrets, Offering or Personal Victory.',
    },
    {
      id: 'divine-guidance',
      name: 'Divine Guidance',
      text: 'Petition your deity as your precept asks, and the GM gives you useful knowledge or a boon within its domain.',
    },
    {
      id: 'turn-undead',
      name: 'Turn Undead',
      text: 'Raise your holy symbol and pray. Any aggression ends the effect, and clever undead may still strike from a distance.',
      roll: ['wis'],
      outcomes: { hit: { text: 'They stay out of reach while you pray. Mindless ones run, and clever ones are briefly dazed.' }, partial: { text: 'They stay out of reach while you pray.' } },
    },
    {
      id: 'commune',
      name: 'Commune',
      text: 'An hour’s quiet prayer replaces your spells: all rotes, and spells totalling your level + 1, none above your level.',
    },
    {
      id: 'cast-a-spell',
      name: 'Cast a Spell',
      text: 'Call on a spell that your god has granted.',
      roll: ['wis'],
      outcomes: { hit: { text: 'It works, and you keep the spell.' }, partial: { text: 'It works, at a price.', pick: 1 } },
      options: ['You attract trouble, as the GM says', '−1 ongoing to casting until you Commune', 'The spell is gone until you Commune'],
    },
  ],
  races: {
    dwarf: 'Commune also gives you Words of the Unspeaking as a rote, for stone alone.',
    human: 'One wizard spell of your choice counts as a cleric spell for you.',
  },
};
