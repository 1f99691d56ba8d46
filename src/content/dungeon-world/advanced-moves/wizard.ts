import type { Modifier } from '../../../engine';
import { type AdvancedMove, advancedMoves, onTwelve, remind } from './advanced-move';

const CAST = 'dw/wizard-cast-a-spell';
const logical: Modifier = { moves: ['dw/discern-realities'], when: 'By strict deduction', ability: 'int' };

export const wizard: AdvancedMove[] = advancedMoves(
  'wizard',
  [
    { name: 'Prodigy', text: 'One spell of your choice counts as a level lower when you prepare it.' },
    { name: 'Empowered Magic', text: 'On a 10+ to Cast a Spell, you may accept a 7–9 choice to gain one of these.', options: ['Maximize its effects', 'Double its targets'], modifiers: [remind('On a 10+, a 7–9 choice buys maximized effects or double targets.', CAST)] },
    { name: 'Fount of Knowledge', text: '+1 to Spout Lore on a matter that baffles everyone else.', modifiers: [{ moves: ['dw/spout-lore'], when: 'No one else has a clue', by: 1 }] },
    { name: 'Know-It-All', text: 'Give your best advice to a player’s character who asks. If they follow it, they have +1 forward and you mark XP.', gives: { label: 'Advice followed', effects: [{ does: 'forward', by: 1, target: 'other' }, { does: 'xp' }] } },
    { name: 'Expanded Spellbook', text: 'Your spellbook gains one spell of any class.' },
    { name: 'Enchanter', text: 'Study a magic item in peace and at leisure, and the GM says truly what it does.' },
    { name: 'Logical', text: 'Discern Realities with INT when you reason strictly from what is around you.', modifiers: [logical] },
    { name: 'Arcane Ward', text: '+2 armor while any spell of level 1 or more is prepared.', modifiers: [{ to: 'armor', needs: 'spell-prepared', by: 2 }] },
    { name: 'Counterspell', text: 'Stake a prepared spell to block an arcane spell that would affect you. Its other targets are not protected.', roll: ['int'], outcomes: { hit: { text: 'It is countered, and does nothing to you.' }, partial: { text: 'It is countered, but the staked spell is forgotten.' } } },
    { name: 'Quick Study', text: 'See an arcane spell at work, and the GM will name it and say what it does. Acting on that is at +1.', modifiers: [{ when: 'Acting on what you learned of a spell', by: 1 }] },
  ],
  [
    { name: 'Master', requires: 'Prodigy', text: 'A second spell of your choice counts as a level lower when you prepare it.' },
    {
      name: 'Greater Empowered Magic',
      replaces: 'Empowered Magic',
      text: 'On a 10–11 to Cast a Spell, you may accept a 7–9 choice to gain one of these. On a 12+, one is free.',
      options: ['Double its effects', 'Double its targets'],
      modifiers: [remind('On a 10–11, a 7–9 choice buys double effects or double targets.', CAST), onTwelve('On a 12+, double the effects or the targets for free.', CAST)],
    },
    { name: 'Enchanter’s Soul', requires: 'Enchanter', text: 'In a place of power, in peace and at leisure, charge a magic item. Your next use of it is stronger, as the GM says.' },
    { name: 'Highly Logical', replaces: 'Logical', text: 'Discern Realities with INT when you reason strictly from what is around you. A 12+ gives three questions, on the list or off it.', modifiers: [logical, onTwelve('On a 12+ by deduction, ask any three questions at all.', 'dw/discern-realities')] },
    { name: 'Arcane Armor', replaces: 'Arcane Ward', text: '+4 armor while any spell of level 1 or more is prepared.', modifiers: [{ to: 'armor', needs: 'spell-prepared', by: 4 }] },
    { name: 'Protective Counter', requires: 'Counterspell', text: 'Counterspell also serves for any ally whom you can see, with a separate counter for each.', modifiers: [remind('You may counter for an ally in sight, with a roll for each.', 'dw/wizard-counterspell')] },
    { name: 'Ethereal Tether', text: 'Given time, tether yourself to someone willing or helpless. At any distance you share their senses, and can Discern Realities about them or where they are. The willing can also talk with you.', noteLabel: 'Tethered' },
    { name: 'Mystical Puppet Strings', text: 'Those whom your magic controls neither remember what they did nor hold it against you.' },
    { name: 'Spell Augmentation', text: 'As you damage a creature, you may end an ongoing spell of yours to deal its level more.' },
    { name: 'Self-Powered', text: 'With time, arcane materials and safety, make a place of power. Say what the power is and how it is bound; the GM names a kind of creature that takes an interest.' },
  ],
);
