import type { ClassMoves } from './class-moves';

export const paladin: ClassMoves = {
  starting: [
    {
      id: 'lay-on-hands',
      name: 'Lay on Hands',
      text: 'Pray for someone while touching their skin.',
      roll: ['cha'],
      outcomes: { hit: { text: 'They heal 1d8, or lose one disease.', effects: [{ does: 'heal', dice: '1d8', target: 'one' }] }, partial: { text: 'The same, but the damage or disease passes to you.', effects: [{ does: 'heal', dice: '1d8', target: 'other' }] } },
    },
    {
      id: 'armored',
      name: 'Armored',
      text: 'Armor that you wear is never clumsy for you.',
      modifiers: [{ ignoresClumsy: true }],
    },
    {
      id: 'i-am-the-law',
      name: 'I Am the Law',
      text: 'Command an NPC in your god’s name.',
      roll: ['cha'],
      outcomes: {
        hit: { text: 'They obey, back off and flee, or attack you, as they choose. You have +1 forward against them.', effects: [{ does: 'forward', by: 1 }] },
        partial: { text: 'They obey, back off and flee, or attack you, as they choose.' },
        miss: { text: 'They do what they like. Mark XP; you have −1 forward against them.', effects: [{ does: 'forward', by: -1 }] },
      },
    },
    {
      id: 'quest',
      name: 'Quest',
      text: 'Pray and cleanse yourself, then name a mission: to slay a great blight, to defend someone from wrongs, or to discover a truth. Take up to two boons. The GM names the vow or vows that you must keep to hold on to them.',
    },
  ],
  races: {
    human: 'A moment’s prayer, and the GM says truly what is evil here.',
  },
};
