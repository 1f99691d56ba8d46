import type { RulesText } from '../../../engine';
import { HAZARDS } from './hazards';

const source = { title: 'Hazards', book: 'kuyama', page: 'Hazards' } as const;

export const rulesText: readonly RulesText[] = [
  {
    ...source,
    part: 'glossary',
    entries: Object.fromEntries(Object.values(HAZARDS).map(({ title, rule }) => [title, rule])),
  },
  {
    ...source,
    part: 'rulings',
    entries: {
      'Usage dice': 'From The Black Hack: roll each interval. A 1 or 2 drops the die a size, or ends a d4. For damage, the roll is the amount.',
      'Damage and HP': 'House rule: plain damage comes off HP, ignoring armor. Attribute damage is only tallied.',
      'Sleeping off poison': 'If it has not yet done damage, it is rolled once first.',
      'The end of exhaustion': 'A whole day with food, water and rest.',
      'Halving a fall': 'Both the dice and the damage round down.',
    },
  },
];
