import type { Effect, Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, FORWARD, MULTICLASS, remind } from './advanced-move';

const ART = 'dw/bard-arcane-art';
const parry = (by: number): Modifier[] => [{ to: 'result', moves: ['dw/hack-and-slash'], effects: [{ does: 'forward', to: 'armor', by }] }];
const bamboozle: Modifier = { to: 'result', moves: ['dw/parley'], bands: ['hit', 'partial'], effects: [{ does: 'forward', by: 1, when: 'With them' }] };
/** An effect is doubled by taking it again. They share a key, as only one may be. */
const doubled: Effect[] = [
  { does: 'heal', dice: '1d8', target: 'one', key: 'doubled', label: 'Double the healing' },
  { does: 'forward', to: 'damage', dice: '+1d4', target: 'one', key: 'doubled', label: 'Double the damage forward' },
];

export const bard: AdvancedMove[] = advancedMoves(
  'bard',
  [
    { name: 'Healing Song', text: 'Arcane Art heals +1d8.', modifiers: [{ to: 'healing', moves: [ART], dice: '+1d8' }] },
    { name: 'Vicious Cacophony', text: 'Arcane Art’s bonus to damage grows by +1d4.', modifiers: [{ to: 'granted-damage', moves: [ART], dice: '+1d4' }] },
    { name: 'It Goes To Eleven', text: 'Play like a mad thing at one target within earshot.', roll: ['cha'], outcomes: { hit: { text: 'They attack the closest of their allies in range.' }, partial: { text: 'They attack the closest of their allies, but you earn their notice and anger.' } } },
    {
      name: 'Metal Hurlant',
      text: 'Aim a mighty shout or a shattering note at one target.',
      roll: ['con'],
      outcomes: { hit: { text: '1d10 damage, and they are deaf for some minutes.', effects: [{ does: 'damage', dice: '1d10' }] }, partial: { text: '1d10 damage, and it runs wild: the GM picks a second target close by.', effects: [{ does: 'damage', dice: '1d10' }] } },
    },
    { name: 'A Little Help From My Friends', text: 'Aid that succeeds gives you +1 forward too.', modifiers: [{ to: 'result', moves: ['dw/aid-or-interfere'], bands: ['hit', 'partial'], effects: [{ does: 'forward', by: 1, label: '+1 forward for you', when: 'If you aided' }] }] },
    { name: 'Eldritch Tones', text: 'Arcane Art has two effects of your choice, not one.', modifiers: [remind('Pick two effects.', ART)] },
    { name: 'Duelist’s Parry', text: 'Each Hack and Slash gives you +1 armor forward.', modifiers: parry(1) },
    { name: 'Bamboozle', text: 'A 7+ on Parley also gives +1 forward with that person.', modifiers: [bamboozle] },
    { name: 'Multiclass Dabbler', ...MULTICLASS },
    { name: 'Multiclass Initiate', requires: 'Multiclass Dabbler', ...MULTICLASS },
  ],
  [
    { name: 'Healing Chorus', replaces: 'Healing Song', text: 'Arcane Art heals +2d8.', modifiers: [{ to: 'healing', moves: [ART], dice: '+2d8' }] },
    { name: 'Vicious Blast', replaces: 'Vicious Cacophony', text: 'Arcane Art’s bonus to damage grows by +2d4.', modifiers: [{ to: 'granted-damage', moves: [ART], dice: '+2d4' }] },
    { name: 'Unforgettable Face', text: 'Running into an old acquaintance (you say who is one) after a while gives +1 forward against them.', gives: FORWARD },
    { name: 'Reputation', text: 'Meet, for the first time, someone who knows the songs about you.', roll: ['cha'], outcomes: { hit: { text: 'You name two things that they have heard.' }, partial: { text: 'You name one thing that they have heard, and the GM names another.' } } },
    { name: 'Eldritch Chord', replaces: 'Eldritch Tones', text: 'Arcane Art has two effects of your choice, and one of them is doubled.', modifiers: [{ ...remind('Pick two effects, and double one.', ART), bands: ['hit', 'partial'], effects: doubled }] },
    { name: 'An Ear For Magic', text: 'Hear a foe cast, and the GM names the spell and says what it does. Acting on that is at +1 forward.', gives: FORWARD },
    { name: 'Devious', text: 'Charming and Open gains a question that cannot be asked back: “How are you vulnerable to me?”', modifiers: [remind('You alone may ask how they are vulnerable to you.', 'dw/bard-charming-and-open')] },
    { name: 'Duelist’s Block', replaces: 'Duelist’s Parry', text: 'Each Hack and Slash gives you +2 armor forward.', modifiers: parry(2) },
    { name: 'Con', replaces: 'Bamboozle', text: 'A 7+ on Parley also gives +1 forward with that person, and a true answer from their player to one question.', modifiers: [bamboozle, remind('On a 7+, their player answers one question truly.', 'dw/parley')] },
    { name: 'Multiclass Master', requires: 'Multiclass Initiate', ...MULTICLASS },
  ],
);
