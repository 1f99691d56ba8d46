import type { Modifier, Move } from '../../../engine';
import { type AdvancedMove, advancedMoves, FORWARD, MULTICLASS, onTwelve, remind } from './advanced-move';

const CAST = 'dw/cleric-cast-a-spell';
const EMPOWERED = ['Double its effects', 'Double its targets'];
const NEGATE = ['Your deity steps in, and cancels damage to you or an ally'];
const holdOnCommune = (by: number): Modifier[] => [{ to: 'hold', moves: ['dw/cleric-commune'], by }];
const penance: Move['gives'] = {
  label: 'Embrace the pain',
  effects: [
    { does: 'suffer', dice: '1d4' },
    { does: 'forward', by: 1, moves: [CAST] },
  ],
};

export const cleric: AdvancedMove[] = advancedMoves(
  'cleric',
  [
    { name: 'Chosen One', text: 'One spell of your choice counts as a level lower when it is granted.' },
    { name: 'Invigorate', text: 'Whoever you heal has +2 forward to damage.', modifiers: [{ to: 'healing', healedTake: { to: 'damage', by: 2 } }] },
    { name: 'The Scales of Life and Death', text: 'Last Breath is at +1 for anyone who takes it with you there.', modifiers: [{ moves: ['dw/last-breath'], anyone: true, when: 'The cleric is there', by: 1 }] },
    { name: 'Serenity', text: 'The first −1 from your ongoing spells does not count against Cast a Spell.' },
    { name: 'First Aid', text: 'Cure Light Wounds becomes a rote, outside your limit of spells.' },
    { name: 'Divine Intervention', text: 'Each Commune sets this move’s hold to 1. Spend it as you or an ally is damaged: some sign from your deity cancels the damage.', options: NEGATE, modifiers: holdOnCommune(1) },
    { name: 'Penitent', text: 'When damaged, you may welcome the pain: suffer 1d4 more, ignoring armor, for +1 forward to Cast a Spell.', gives: penance },
    { name: 'Empower', text: 'On a 10+ to Cast a Spell, you may accept a 7–9 choice to gain one of these.', options: EMPOWERED, modifiers: [remind('On a 10+, a 7–9 choice buys double effects or double targets.', CAST)] },
    { name: 'Orison for Guidance', text: 'Give up something valuable and pray, and your deity says what it wants of you. Doing so marks XP.', gives: { label: 'Mark XP', effects: [{ does: 'xp' }] } },
    { name: 'Divine Protection', text: '2 armor while you have neither armor nor shield on.', modifiers: [{ to: 'armor', base: true, needs: 'unarmored', by: 2 }] },
    { name: 'Devoted Healer', text: 'Your healing of others is greater by your level.', modifiers: [{ to: 'healing', othersOnly: true, byLevel: 'cleric' }] },
  ],
  [
    { name: 'Anointed', requires: 'Chosen One', text: 'A second spell of your choice counts as a level lower when it is granted.' },
    { name: 'Apotheosis', text: 'At your next fitting prayer, pick a bodily feature of your deity, such as claws, wings or a third eye. You rise with it, for good.', noteLabel: 'Feature' },
    { name: 'Reaper', text: 'After a conflict, spend time offering the victory to your deity and seeing to the dead, for +1 forward.', gives: FORWARD },
    { name: 'Providence', replaces: 'Serenity', text: 'The −1 from two of your ongoing spells does not count.' },
    { name: 'Greater First Aid', requires: 'First Aid', text: 'Cure Moderate Wounds becomes a rote, outside your limit of spells.' },
    { name: 'Divine Invincibility', replaces: 'Divine Intervention', text: 'Each Commune sets this move’s hold to 2. Spend 1 as you or an ally is damaged: some sign from your deity cancels the damage.', options: NEGATE, modifiers: holdOnCommune(2) },
    {
      name: 'Martyr',
      replaces: 'Penitent',
      text: 'When damaged, you may welcome the pain: suffer 1d4 more, ignoring armor, for +1 forward to Cast a Spell. That spell deals or heals your level more.',
      gives: penance,
    },
    { name: 'Divine Armor', replaces: 'Divine Protection', text: '3 armor while you have neither armor nor shield on.', modifiers: [{ to: 'armor', base: true, needs: 'unarmored', by: 3 }] },
    {
      name: 'Greater Empower',
      replaces: 'Empower',
      text: 'On a 10–11 to Cast a Spell, you may accept a 7–9 choice to gain one of these. On a 12+, one is free.',
      options: EMPOWERED,
      modifiers: [remind('On a 10–11, a 7–9 choice buys double effects or double targets.', CAST), onTwelve('On a 12+, double the effects or the targets for free.', CAST)],
    },
    { name: 'Multiclass Dabbler', ...MULTICLASS },
  ],
);
