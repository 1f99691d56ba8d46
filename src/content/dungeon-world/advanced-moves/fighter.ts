import type { Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, MULTICLASS, onTwelve } from './advanced-move';

const HACK = 'dw/hack-and-slash';
const blooded = (dice: string): Modifier[] => [{ to: 'damage', when: 'Your next attack on a foe after Hack and Slash', dice }];
const brunt: Modifier[] = [{ to: 'damage-taken', reminder: 'Cancel the damage by taking 1 off your armor or shield.' }];

export const fighter: AdvancedMove[] = advancedMoves(
  'fighter',
  [
    { name: 'Merciless', text: '+1d4 to all your damage.', modifiers: [{ to: 'damage', dice: '+1d4' }] },
    { name: 'Heirloom', text: 'Ask the spirits in your signature weapon for insight into what is going on. They may have questions for you.', roll: ['cha'], outcomes: { hit: { text: 'The GM answers in useful detail.' }, partial: { text: 'The GM gives only an impression.' } } },
    { name: 'Armor Mastery', text: 'Cancel damage to you by letting your armor or shield bear it. That piece loses 1 armor each time, and is destroyed at 0.', gives: { label: 'Armor takes the blow', effects: [{ does: 'damage-armor' }] }, modifiers: brunt },
    { name: 'Improved Weapon', text: 'Your signature weapon gains one more enhancement.' },
    { name: 'Seeing Red', text: '+1 to Discern Realities in a fight.', modifiers: [{ moves: ['dw/discern-realities'], when: 'In combat', by: 1 }] },
    { name: 'Interrogator', text: 'Parley may use STR when your leverage is violence about to happen.', modifiers: [{ moves: ['dw/parley'], when: 'Threatening violence', ability: 'str' }] },
    { name: 'Scent of Blood', text: 'After you Hack and Slash a foe, your next attack on them has +1d4 damage.', modifiers: blooded('+1d4') },
    { name: 'Multiclass Dabbler', ...MULTICLASS },
    { name: 'Iron Hide', text: '+1 armor.', modifiers: [{ to: 'armor', by: 1 }] },
    { name: 'Blacksmith', text: 'At a forge, destroy a magic weapon to pass its powers to your signature weapon.' },
  ],
  [
    { name: 'Bloodthirsty', replaces: 'Merciless', text: '+1d8 to all your damage.', modifiers: [{ to: 'damage', dice: '+1d8' }] },
    {
      name: 'Armored Perfection',
      replaces: 'Armor Mastery',
      text: 'Cancel damage to you by letting your armor or shield bear it, and gain +1 forward against the attacker. That piece loses 1 armor each time, and is destroyed at 0.',
      gives: { label: 'Armor takes the blow', effects: [{ does: 'damage-armor' }, { does: 'forward', by: 1 }] },
      modifiers: brunt,
    },
    {
      name: 'Evil Eye',
      requires: 'Seeing Red',
      text: 'Roll as you join a fight. Each hold buys a stare.',
      roll: ['cha'],
      outcomes: { hit: { text: 'Hold 2.', effects: [{ does: 'hold', by: 2 }] }, partial: { text: 'Hold 1.', effects: [{ does: 'hold', by: 1 }] }, miss: { text: 'Your foes at once see you as the worst threat. Mark XP.' } },
      options: ['An NPC who meets your eye cannot act until you look away'],
    },
    { name: 'Taste of Blood', replaces: 'Scent of Blood', text: 'After you Hack and Slash a foe, your next attack on them has +1d8 damage.', modifiers: blooded('+1d8') },
    { name: 'Multiclass Initiate', requires: 'Multiclass Dabbler', ...MULTICLASS },
    { name: 'Steel Hide', replaces: 'Iron Hide', text: '+2 armor.', modifiers: [{ to: 'armor', by: 2 }] },
    {
      name: 'Through Death’s Eyes',
      text: 'Roll as battle begins. The NPCs whom you name meet that fate, if the GM can possibly manage it.',
      roll: ['wis'],
      outcomes: { hit: { text: 'Name one to live and one to die.' }, partial: { text: 'Name one to live, or one to die.' }, miss: { text: 'The death that you see is yours: −1 ongoing for this battle. Mark XP.', effects: [{ does: 'ongoing', by: -1 }] } },
    },
    { name: 'Eye for Weaponry', text: 'Size up a foe’s weapons, and the GM tells you their damage.' },
    { name: 'Superior Warrior', text: 'A 12+ on Hack and Slash deals your damage, escapes their attack, and leaves the foe impressed, dismayed or afraid.', modifiers: [onTwelve('On a 12+, the foe is also impressed, dismayed or afraid.', HACK)] },
  ],
);
