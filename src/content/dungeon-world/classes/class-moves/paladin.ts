import type { ClassMoves } from './class-moves';

export const paladin: ClassMoves = {
  starting: [
    {
      id: 'lay-on-hands',
      name: 'Lay on Hands',
      text: 'Pray for someone while touching their skin.',
      roll: ['cha'],
      outcomes: { hit: { text: 'They heal 1d8, or lose one disease.' }, partial: { text: 'The same, but the wound or disease passes to you.' } },
    },
    {
      id: 'armored',
      name: 'Armored',
      text: 'Clumsy armor does not hinder you.',
    },
    {
      id: 'i-am-the-law',
      name: 'I Am the Law',
      text: 'Command an NPC in your god’s name.',
      roll: ['cha'],
      outcomes: {
        hit: { text: 'They obey, retreat or attack, as they choose. You have +1 forward against them.', effects: [{ does: 'forward', by: 1 }] },
        partial: { text: 'They obey, retreat or attack, as they choose.' },
        miss: { text: 'They do what they like. Mark XP; you have −1 forward against them.', effects: [{ does: 'forward', by: -1 }] },
      },
    },
    {
      id: 'quest',
      name: 'Quest',
      text: 'Swear to slay, defend or uncover something. Take up to two boons: a sure bearing, immunity to one thing, a holy mark, an ear for lies, speech that all understand, or no need of food, drink and sleep. The GM sets your vows: honor, temperance, piety, valor, truth or hospitality.',
    },
  ],
  races: {
    human: 'A moment’s prayer, and the GM says truly what is evil here.',
  },
};
