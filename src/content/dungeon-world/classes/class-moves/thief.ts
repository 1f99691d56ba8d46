import type { ClassMoves } from './class-moves';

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
      text: 'Work on a lock, a pocket or a trap.',
      roll: ['dex'],
      outcomes: { hit: { text: 'Done cleanly.' }, partial: { text: 'Done, but pick between two that the GM names of suspicion, danger and cost.' } },
    },
    {
      id: 'backstab',
      name: 'Backstab',
      text: 'Striking a helpless or surprised foe up close, either deal damage or roll.',
      roll: ['dex'],
      outcomes: { hit: { text: 'The blow lands well.', pick: 2, effects: [{ does: 'damage', extra: '+1d6' }] }, partial: { text: 'The blow lands.', pick: 1, effects: [{ does: 'damage', extra: '+1d6' }] } },
      options: ['You stay out of melee', 'Your damage +1d6', '+1 forward to whoever uses the opening', 'Their armor is 1 less until mended'],
    },
    {
      id: 'flexible-morals',
      name: 'Flexible Morals',
      text: 'Whoever reads your alignment finds the one you choose.',
    },
    {
      id: 'poisoner',
      name: 'Poisoner',
      text: 'Pick a poison that you handle safely. You have 3 uses, and brew 3 more free given time and safety. Oil of Tagit (applied): light sleep. Bloodweed (touch): −1d4 to their damage until cured. Goldenroot (applied): they trust the next creature seen. Serpent’s Tears (touch): damage to them is the better of two rolls.',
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
