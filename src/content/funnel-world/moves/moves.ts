import type { Move, NamedModifier } from '../../../engine';
import { END_OF_SESSION_QUESTIONS } from '../../dungeon-world/moves/session';

const villager = { book: 'funnel', page: 3, group: 'Villager moves' } as const;
const luck = { book: 'funnel', page: 4, group: 'Luck moves' } as const;

/** The player adds it after the roll, once the GM agrees. */
export const KNOW_YOUR_STUFF = { name: 'Know Your Stuff', moves: ['dw/spout-lore', 'dw/discern-realities'], when: 'Your trade bears on it', by: 1 } satisfies NamedModifier;

export const moves: readonly Move[] = [
  { ...villager, id: 'funnel/know-your-stuff', name: 'Know Your Stuff', text: 'Spout Lore and Discern Realities get +1 if you convince the GM that your occupation bears on it. Given time and materials, the work of your trade simply gets done.', modifiers: [KNOW_YOUR_STUFF] },
  { ...villager, id: 'funnel/smell-gold', name: 'Smell Gold', text: 'A dwarf may take a sniff for treasure, and the GM says truly whether gold is near.' },
  { ...villager, id: 'funnel/tread-lightly', name: 'Tread Lightly', text: 'An elf who goes carefully never loses their balance, and their steps weigh next to nothing.' },
  { ...villager, id: 'funnel/make-friends', name: 'Make Friends', text: 'A halfling needs no leverage to Parley with civilized folk who mean them no harm.' },
  { ...villager, id: 'funnel/last-breath', name: 'Last Breath (villager)', text: 'A dying villager gets one look past the Black Gates, and no roll. They are dead.' },
  {
    ...villager,
    id: 'funnel/end-of-session',
    name: 'End of Session (villager)',
    text: 'If you both agree that your bond is resolved, mark XP and write another. Then everyone marks XP for each yes.',
    options: Object.values(END_OF_SESSION_QUESTIONS),
  },
  {
    ...villager,
    page: 4,
    id: 'funnel/level-up',
    name: 'Level Up (villager)',
    text: 'Live through an adventure, take hours or days of downtime, and pay 5 XP. Take a class that suits your story, with its HP, Load and one of its alignments. Keep your scores, gear and villager moves. Raise one score by 1, and regain 1 spent Luck.',
  },
  { ...luck, id: 'funnel/test-your-luck', name: 'Test Your Luck', text: 'Trust to sheer chance.', roll: ['luc'], outcomes: { hit: { text: 'It goes your way, and costs 1 Luck.', effects: [{ does: 'spend-luck', key: 'luck', by: 1 }] }, partial: { text: 'No such luck.' } } },
  { ...luck, id: 'funnel/reap-your-fate', name: 'Reap Your Fate', text: 'The party’s misfortunes fall on whoever has the least Luck left, and its windfalls on whoever has the most.' },
  { ...luck, id: 'funnel/lucky-fella', name: 'Lucky Fella', text: 'A thief’s move for levels 2 to 5. Each Level Up gives back 1d4 spent Luck.' },
  { ...luck, id: 'funnel/lucky-devil', name: 'Lucky Devil', text: 'A thief’s move for levels 6 to 10. Requires Lucky Fella. Each Level Up gives back 2d4 spent Luck.' },
];
