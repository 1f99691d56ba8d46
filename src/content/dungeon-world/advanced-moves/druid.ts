import { ABILITIES, type Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, remind } from './advanced-move';

const SHIFT = 'dw/druid-shapeshifter';
const RANGER_MOVE = { text: 'Take one of the ranger’s moves.', multiclass: { playbook: 'ranger', levelsLower: 0 } };
const fierce = (die: number): Modifier[] => [{ to: 'damage', when: 'In a dangerous animal’s form', lasting: true, die }];
const crafted = ABILITIES.flatMap((ability): Modifier[] => [
  { name: `Formcrafter, your ${ability.toUpperCase()}`, abilities: [ability], when: 'Shifted, and you chose this stat', lasting: true, by: 1 },
  { name: `Formcrafter, the GM’s ${ability.toUpperCase()}`, abilities: [ability], when: 'Shifted, and the GM chose this stat', lasting: true, by: -1 },
]);

export const druid: AdvancedMove[] = advancedMoves(
  'druid',
  [
    { name: 'Hunter’s Brother', ...RANGER_MOVE },
    { name: 'Red of Tooth and Claw', text: 'Your damage is d8 in the form of a dangerous animal.', modifiers: fierce(8) },
    {
      name: 'Communion of Whispers',
      text: 'Linger in a place, heed its spirits and call to them. You have a vision that matters to you, your allies and them.',
      roll: ['wis'],
      outcomes: { hit: { text: 'It is plain, and of use.' }, partial: { text: 'It is clouded, and hard to read.' }, miss: { text: 'The GM describes something that shakes you. Take −1 forward, and mark XP.', effects: [{ does: 'forward', by: -1 }] } },
    },
    { name: 'Barkskin', text: '+1 armor while your feet are on the ground.', modifiers: [{ to: 'armor', by: 1 }] },
    { name: 'Eyes of the Tiger', text: 'Daub an animal with mud, dirt or blood, and you see what it sees at any distance. One animal at a time.', noteLabel: 'Marked animal' },
    { name: 'Shed', text: 'Damaged while shapeshifted, you may cancel the damage by returning to your own form.', modifiers: [{ to: 'damage-taken', reminder: 'If shapeshifted, revert to cancel the damage.' }] },
    { name: 'Thing-Talker', text: 'Spirit Tongue, Shapeshifter and Studied Essence also work on plants, rocks and creatures made of them. Such a form is a true copy, or a roughly human shape that can move.', modifiers: [remind('Plants and rocks are forms too.', SHIFT)] },
    { name: 'Formcrafter', text: 'Each time you shapeshift, you pick a stat for +1 ongoing and the GM picks one for −1 ongoing, until you change back.', modifiers: [...crafted, remind('You pick a stat for +1 ongoing, and the GM one for −1.', SHIFT)] },
    {
      name: 'Elemental Mastery',
      text: 'Set a task for the primal spirits of air, earth, fire or water.',
      roll: ['wis'],
      outcomes: { hit: { text: 'Choose 2.', pick: 2 }, partial: { text: 'Choose 1.', pick: 1 }, miss: { text: 'Your call brings a catastrophe. Mark XP.' } },
      options: ['What you wanted happens', 'Nature asks no price', 'You stay in control'],
    },
    { name: 'Balance', text: 'Dealing damage earns 1 balance, kept as hold. Touch someone and channel the spirits of life to spend it: each heals 1d4 HP.', options: ['Heal 1d4 HP by touch'], gives: { label: '+1 balance', effects: [{ does: 'hold', by: 1 }] }, holdBuys: [{ does: 'heal', dice: '1d4', target: 'one' }] },
  ],
  [
    { name: 'Embracing No Form', text: 'Shapeshifter gives 1d4 more hold.', modifiers: [{ to: 'hold', moves: [SHIFT], dice: '+1d4' }] },
    { name: 'Doppelgänger’s Dance', text: 'Study one individual’s essence, a person’s included, and you can take their very form. Hiding your tell costs −1 ongoing until you are yourself again.', gives: { label: 'Hide your tell', effects: [{ does: 'ongoing', by: -1 }] } },
    { name: 'Blood and Thunder', replaces: 'Red of Tooth and Claw', text: 'Your damage is d10 in the form of a dangerous animal.', modifiers: fierce(10) },
    { name: 'The Druid Sleep', text: 'Once, when next you have time and safety in a fitting place, attune to a second land. The GM sets the time and the cost. You are then Born of the Soil in both.' },
    { name: 'World-Talker', requires: 'Thing-Talker', text: 'Spirit Tongue, Shapeshifter and Studied Essence also work on pure air, earth, fire and water.', modifiers: [remind('The pure elements are forms too.', SHIFT)] },
    { name: 'Stalker’s Sister', requires: 'Hunter’s Brother', ...RANGER_MOVE },
    {
      name: 'Formshaper',
      requires: 'Formcrafter',
      text: 'As you shapeshift, pick +1 armor or +1d4 damage for as long as you are an animal.',
      modifiers: [{ name: 'Formshaper’s armor', to: 'armor', when: 'An animal, and you chose armor', lasting: true, by: 1 }, { name: 'Formshaper’s damage', to: 'damage', when: 'An animal, and you chose damage', lasting: true, dice: '+1d4' }, remind('Pick +1 armor or +1d4 damage.', SHIFT)],
    },
    { name: 'Chimera', text: 'Shapeshifter can blend as many as three shapes into one, and each gives a move of its own.', modifiers: [remind('You may blend up to three shapes, with a move from each.', SHIFT)] },
    { name: 'Weather Weaver', text: 'Be under the open sky at sunrise, and the day’s weather is whatever you tell the GM.' },
  ],
);
