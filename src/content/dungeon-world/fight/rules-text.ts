import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'glossary',
    title: 'Monster tags',
    book: 'dw',
    page: 'Monsters',
    entries: {
      Horde: 'Comes in great numbers.',
      Group: 'Comes about 3 to 6 at a time.',
      Solitary: 'Comes alone.',
      Tiny: 'Far smaller than a halfling.',
      Small: 'The size of a halfling.',
      Large: 'The size of a cart.',
      Huge: 'The size of a cottage, or more.',
      Amorphous: 'Has no ordinary body or organs.',
      Cautious: 'Would rather live than win.',
      Construct: 'Somebody built it.',
      Devious: 'Its real threat is not in a straight fight.',
      Hoarder: 'Very likely has treasure.',
      Intelligent: 'Some learn skills, which the GM may add as tags.',
      Magical: 'Magic is its very nature.',
      Organized: 'Has allies to warn, and to avenge it.',
      Planar: 'Comes from another world.',
      Stealthy: 'Hides, and strikes by surprise.',
      Terrifying: 'Frightens those who face it.',
    },
  },
  {
    part: 'rulings',
    title: 'Fights',
    book: 'dw',
    page: 'Damage',
    entries: {
      'Several attackers': 'Roll the strongest one’s damage. Each extra adds 1, before armor.',
      'Damage below 0': 'It deals 0.',
      'Attack tags': 'Piercing and ignores armor are applied. The rest are for the GM to tell.',
    },
  },
];
