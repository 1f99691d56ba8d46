import type { Effect } from '../../../../engine';
import type { ClassMoves } from './class-moves';

const BACKSTAB: readonly Effect[] = [
  { does: 'damage', extra: '+1d6' },
  { does: 'forward', by: 1, target: 'one' },
];

export const thief: ClassMoves = {
  starting: [
    {
      id: 'trap-expert',
      name: 'Trap Expert',
      text: 'Look over a dangerous place. As you cross it, each hold buys one answer.',
      roll: ['dex'],
      outcomes: { hit: { text: 'Hold 3.', effects: [{ does: 'hold', by: 3 }] }, partial: { text: 'Hold 1.', effects: [{ does: 'hold', by: 1 }] } },
      options: ['Any trap here, and what sets it off?', 'What would it do?', 'Is anything else concealed?'],
    },
    {
      id: 'tricks-of-the-trade',
      name: 'Tricks of the Trade',
      text: 'Pick a lock or a pocket, or disable a trap.',
      roll: ['dex'],
      outcomes: { hit: { text: 'Done cleanly.' }, partial: { text: 'Done, but the GM offers two of suspicion, danger and cost, and you take one.' } },
    },
    {
      id: 'backstab',
      name: 'Backstab',
      text: 'Attacking a surprised or defenseless enemy with a melee weapon, either deal your damage or roll.',
      roll: ['dex'],
      outcomes: { hit: { text: 'You have them at your mercy.', pick: 2, effects: BACKSTAB }, partial: { text: 'You have an opening.', pick: 1, effects: BACKSTAB } },
      options: ['You stay out of melee', 'You deal your damage +1d6', 'An advantage: +1 forward to you or an ally who acts on it', 'Their armor is 1 less until they repair it'],
    },
    {
      id: 'flexible-morals',
      name: 'Flexible Morals',
      text: 'Whoever reads your alignment finds the one you choose.',
    },
    {
      id: 'poisoner',
      name: 'Poisoner',
      text: 'One poison loses its dangerous tag in your hands. You start with 3 uses, and brew 3 more free, given time to gather materials and a safe place. An applied poison must be put carefully on the target, or in their food or drink. A touch poison need only touch them, even from a blade.',
    },
  ],
  races: {
    halfling: '+2 damage with ranged weapons.',
    human: '+1 to Spout Lore and Discern Realities where crime is concerned.',
  },
  raceModifiers: {
    halfling: [{ to: 'damage', weaponTags: ['near', 'far'], by: 2 }],
    human: [{ moves: ['dw/spout-lore', 'dw/discern-realities'], when: 'About crime', by: 1 }],
  },
};
