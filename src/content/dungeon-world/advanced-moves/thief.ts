import type { Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, onTwelve, remind } from './advanced-move';

const BACKSTAB = 'dw/thief-backstab';
const TRAPS = 'dw/thief-trap-expert';
const small: Modifier = { to: 'damage', weaponTags: ['precise', 'hand'] };
const cautious: Modifier[] = [
  { to: 'hold', moves: [TRAPS], by: 1 },
  { to: 'result', moves: [TRAPS], bands: ['miss'], effects: [{ does: 'hold', by: 0 }] },
];
const outnumbered: Modifier = { name: 'Outnumbered', to: 'armor', when: 'More of them than of you', lasting: true, by: 1 };

export const thief: AdvancedMove[] = advancedMoves(
  'thief',
  [
    { name: 'Cheap Shot', text: 'Backstab has +1d6 damage with a hand or precise weapon.', modifiers: [{ ...small, moves: [BACKSTAB], dice: '+1d6' }] },
    { name: 'Cautious', text: 'Trap Expert gives 1 more hold, on a miss too.', modifiers: cautious },
    { name: 'Wealth and Taste', text: 'Flaunt the most precious thing you own, and pick an onlooker. They will stop at nothing to have it, or its like.' },
    { name: 'Shoot First', text: 'Nothing surprises you. If a foe would catch you unready, you act before them.' },
    { name: 'Poison Master', text: 'One use of a poison makes it safe for you to handle.' },
    { name: 'Envenom', text: 'On your weapon, an applied poison that is safe for you works by touch.' },
    { name: 'Brewer', text: 'Given time for ingredients and somewhere safe, brew three doses of a poison that you have used.' },
    { name: 'Underdog', text: '+1 armor while outnumbered.', modifiers: [{ ...outnumbered, name: 'Underdog' }] },
    { name: 'Connections', text: 'Let the underworld know what you are after.', roll: ['cha'], outcomes: { hit: { text: 'Somebody has the very thing.' }, partial: { text: 'Your choice: the next best thing, or the thing itself with strings attached.' } } },
  ],
  [
    {
      name: 'Dirty Fighter',
      replaces: 'Cheap Shot',
      text: 'With a hand or precise weapon, Backstab has +1d8 damage, and any other attack +1d4.',
      modifiers: [
        { ...small, moves: [BACKSTAB], dice: '+1d8' },
        { ...small, exceptMoves: [BACKSTAB], dice: '+1d4' },
      ],
    },
    {
      name: 'Extremely Cautious',
      replaces: 'Cautious',
      text: 'Trap Expert gives 1 more hold, on a miss too. A 12+ gives 3 hold, and as you near the next trap the GM reveals its effect, its trigger, its maker and how to turn it to your use.',
      modifiers: [...cautious, onTwelve('On a 12+, the GM reveals all about the next trap that you near.', TRAPS)],
    },
    {
      name: 'Alchemist',
      replaces: 'Brewer',
      text: 'Given time for ingredients and somewhere safe, brew three doses of a poison that you have used. Or invent one, with at least one catch of the GM’s choosing.',
      options: ['It needs certain conditions', 'It is weaker than you hoped', 'It is slow to act', 'Its side effects are plain to see'],
    },
    { name: 'Serious Underdog', replaces: 'Underdog', text: '+1 armor, or +2 while outnumbered.', modifiers: [{ to: 'armor', by: 1 }, outnumbered] },
    { name: 'Evasion', text: 'A 12+ on Defy Danger does more than succeed: the GM offers something better, a true beauty or a moment’s grace.', modifiers: [onTwelve('On a 12+, the GM offers something better than success.', 'dw/defy-danger')] },
    { name: 'Strong Arm, True Aim', text: 'Volley by throwing any melee weapon. It is then gone, and losing ammo is not a choice on a 7–9.', modifiers: [remind('You may throw a melee weapon: it is gone, and you cannot choose to lose ammo.', 'dw/volley')] },
    { name: 'Escape Route', text: 'Out of your depth, say how you mean to get away.', roll: ['dex'], outcomes: { hit: { text: 'You are away.' }, partial: { text: 'Stay, or go at a price: the GM says what you leave behind or bring along.' } } },
    { name: 'Disguise', text: 'With time and materials, pass for any creature of roughly your size and shape. Only what you do can betray you.' },
    {
      name: 'Heist',
      text: 'Plan a theft at leisure, name the prize, and the GM answers these. Acting on them gives you and your allies +1 forward.',
      options: ['Who would miss it?', 'What guards it best?', 'Who would hunt for it?', 'Who else is after it?'],
      gives: { label: '+1 forward for all', effects: [{ does: 'forward', by: 1, target: 'party' }] },
    },
  ],
);
