import type { Effect, Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, CLERIC_SPELLS, FORWARD, onTwelve } from './advanced-move';

const ORDER = 'wilds/order-follower';
const staunch: Modifier[] = [
  { to: 'hold', moves: ['dw/defend'], by: 1 },
  { to: 'result', moves: ['dw/defend'], bands: ['miss'], effects: [{ does: 'hold', by: 0 }] },
];
const authority: Modifier = { moves: [ORDER], anyone: true, when: 'The paladin gives the order', by: 1 };
const setup: Effect = { does: 'forward', to: 'damage', dice: '+1d4', target: 'one', when: 'Against your target' };
const charge: Effect = { does: 'forward', by: 1, target: 'others' };

export const paladin: AdvancedMove[] = advancedMoves(
  'paladin',
  [
    { name: 'Divine Favor', ...CLERIC_SPELLS },
    { name: 'Bloody Aegis', text: 'In place of any damage, you may suffer a debility that you pick, unless you have all six.', gives: { label: 'Take a debility', effects: [{ does: 'set-debility' }] }, modifiers: [{ to: 'damage-taken', reminder: 'You may take a debility in place of the damage.' }] },
    { name: 'Smite', text: '+1d4 damage during a quest.', modifiers: [{ to: 'damage', needs: 'on-quest', dice: '+1d4' }] },
    {
      name: 'Exterminatus',
      text: 'Swear out loud to defeat a foe. Until they fall you have +2d4 damage against them, and −4 against all others. If you fail or give up, you may admit it, but this lasts until you redeem yourself.',
      noteLabel: 'Sworn foe',
      modifiers: [
        { name: 'Exterminatus, sworn foe', to: 'damage', when: 'Against the sworn foe', lasting: true, dice: '+2d4' },
        { name: 'Exterminatus, another', to: 'damage', when: 'Sworn, and against anyone else', lasting: true, by: -4 },
      ],
    },
    { name: 'Charge!', text: 'Be first into the fight, and all who follow you have +1 forward.', gives: { label: 'Charge', effects: [charge] } },
    { name: 'Staunch Defender', text: 'Defend gives 1 more hold, on a miss too.', modifiers: staunch },
    { name: 'Setup Strike', text: 'With each Hack and Slash, name an ally: +1d4 damage on their next attack on your target.', modifiers: [{ to: 'result', moves: ['dw/hack-and-slash'], effects: [setup] }] },
    { name: 'Holy Protection', text: '+1 armor during a quest.', modifiers: [{ to: 'armor', needs: 'on-quest', by: 1 }] },
    { name: 'Voice of Authority', text: 'Your orders to hirelings are at +1.', modifiers: [authority] },
    { name: 'Hospitaller', text: 'Your healing of allies is +1d8.', modifiers: [{ to: 'healing', othersOnly: true, dice: '+1d8' }] },
  ],
  [
    { name: 'Evidence of Faith', requires: 'Divine Favor', text: 'Witness divine magic, and the GM will say which deity gave the spell and what it does. Acting on that is at +1.', modifiers: [{ when: 'Acting on what you learned of divine magic', by: 1 }] },
    { name: 'Holy Smite', replaces: 'Smite', text: '+1d8 damage during a quest.', modifiers: [{ to: 'damage', needs: 'on-quest', dice: '+1d8' }] },
    { name: 'Ever Onward', replaces: 'Charge!', text: 'Be first into the fight, and all who follow you have +1 forward, and +2 armor forward.', gives: { label: 'Charge', effects: [charge, { does: 'forward', to: 'armor', by: 2, target: 'others' }] } },
    {
      name: 'Impervious Defender',
      replaces: 'Staunch Defender',
      text: 'Defend gives 1 more hold, on a miss too. A 12+ gives no hold, but thwarts the closest attacker: the GM describes your clear advantage.',
      modifiers: [...staunch, { ...onTwelve('On a 12+, take no hold: the closest attacker is thwarted.', 'dw/defend'), replacesEffects: true }],
    },
    {
      name: 'Tandem Strike',
      replaces: 'Setup Strike',
      text: 'With each Hack and Slash, name an ally: +1 forward against your target, and +1d4 damage on their next attack on it.',
      modifiers: [{ to: 'result', moves: ['dw/hack-and-slash'], effects: [setup, { does: 'forward', by: 1, target: 'one', when: 'Against your target' }] }],
    },
    { name: 'Divine Protection', replaces: 'Holy Protection', text: '+2 armor during a quest.', modifiers: [{ to: 'armor', needs: 'on-quest', by: 2 }] },
    { name: 'Divine Authority', replaces: 'Voice of Authority', text: 'Your orders to hirelings are at +1. On a 12+ they rise above fear and doubt, and do the job especially well.', modifiers: [authority, { ...onTwelve('On a 12+ to the paladin’s order, they do it especially well.', ORDER), anyone: true }] },
    { name: 'Perfect Hospitaller', replaces: 'Hospitaller', text: 'Your healing of allies is +2d8.', modifiers: [{ to: 'healing', othersOnly: true, dice: '+2d8' }] },
    { name: 'Indomitable', text: 'Any debility, Bloody Aegis’s included, gives you +1 forward against its cause.', gives: FORWARD },
    { name: 'Perfect Knight', text: 'A quest brings you three boons, not two.' },
  ],
);
