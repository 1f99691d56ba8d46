import type { Move } from '../../../engine';
import { END_OF_SESSION_QUESTIONS } from './session';

const special = { book: 'dw', page: 'Special Moves', group: 'Special moves' } as const;
const replaced = { ...special, group: 'Special moves that The Perilous Wilds replaces' } as const;

export const CAROUSE: Move = {
  ...special,
  id: 'dw/carouse',
  name: 'Carouse',
  text: 'Come home in triumph and spend 100 coins on a feast, adding +1 for each further 100.',
  roll: [],
  at: '/downtime?carouse=1',
  adds: 'Extra hundreds',
  outcomes: { hit: { text: 'Pick 3.', pick: 3 }, partial: { text: 'Pick 1.', pick: 1 }, miss: { text: 'Pick 1, and the night runs wild.', pick: 1 } },
  options: ['A useful new friend', 'Word of an opportunity', 'Something worth knowing', 'No snare, spell or swindle catches you'],
};

export const SUPPLY: Move = {
  ...special,
  id: 'dw/supply',
  name: 'Supply',
  text: 'With coins in hand, what is common here sells at market price. Roll to find anything special, scarce here or not mundane.',
  roll: ['cha'],
  outcomes: { hit: { text: 'It is for sale, fairly priced.' }, partial: { text: 'It costs extra, or you make do with the next best thing.' } },
};

export const RECOVER: Move = { ...special, id: 'dw/recover', name: 'Recover', at: '/downtime?recover=1', text: 'A day of nothing but safe, comfortable rest restores all HP. Three days lift a debility of your choice, or every two in a healer’s care.' };

export const BOLSTER: Move = { ...special, id: 'dw/bolster', name: 'Bolster', at: '/downtime?bolster=1', text: 'A week or two of study, meditation or training gives 1 preparation; a month or more gives 3. When it pays off, spend 1 for +1 to any roll, once a roll.' };

export const SPECIAL_MOVES: readonly Move[] = [
  {
    ...special,
    id: 'dw/last-breath',
    name: 'Last Breath',
    text: 'Dying, you see past the Black Gates. Nothing is added to this roll.',
    roll: [],
    unmodified: true,
    outcomes: { hit: { text: 'You live, though in a bad way.' }, partial: { text: 'Death names a price. Pay it and live, or refuse and die.' }, miss: { text: 'Death has you. The GM says how soon.' } },
  },
  { ...special, id: 'dw/encumbrance', name: 'Encumbrance', text: 'Carrying 1 or 2 over your Load, moves are at −1. Any more, and you fail, unless you shed 1 weight or more and take the −1.' },
  {
    ...special,
    id: 'dw/end-of-session',
    name: 'End of Session',
    text: 'Mark XP for one bond that you both agree is resolved, and write another. Mark XP if you lived up to your alignment. Then everyone marks XP for each yes.',
    options: [END_OF_SESSION_QUESTIONS.learned, END_OF_SESSION_QUESTIONS.overcame, END_OF_SESSION_QUESTIONS.looted],
  },
  { ...special, id: 'dw/level-up', name: 'Level Up', text: 'With hours or days to spare, pay your level + 7 in XP. Gain a level, an advanced move and +1 to a score, up to 18. Constitution changes your HP; a wizard also gains a spell.' },
  CAROUSE,
  SUPPLY,
  RECOVER,
  {
    ...special,
    id: 'dw/outstanding-warrants',
    name: 'Outstanding Warrants',
    text: 'Show your face in a town where you once made trouble.',
    roll: ['cha'],
    outcomes: { hit: { text: 'Everyone knows you and what you did.' }, partial: { text: 'Everyone knows you, and the GM picks 1.', pick: 1 } },
    options: ['The law wants you', 'There is a bounty on you', 'Someone dear is suffering for your deeds'],
  },
  BOLSTER,
  { ...replaced, id: 'dw/make-camp', name: 'Make Camp', at: '/camp', text: 'Eat a ration, set the watch order if there is danger, and Level Up if you have the XP. A few hours of unbroken sleep heal half your maximum HP.' },
  {
    ...replaced,
    id: 'dw/take-watch',
    name: 'Take Watch',
    text: 'Something nears the camp during your watch.',
    roll: ['wis'],
    outcomes: { hit: { text: 'The camp is up and ready: everyone takes +1 forward.', effects: [{ does: 'forward', by: 1, target: 'party' }] }, partial: { text: 'The camp wakes with arms and armor, and no time for more.' }, miss: { text: 'It takes you by surprise.' } },
  },
  {
    ...replaced,
    id: 'dw/undertake-a-perilous-journey',
    name: 'Undertake a Perilous Journey',
    text: 'Crossing hostile land, a trailblazer, a scout and a quartermaster each roll. No one takes two jobs, and an empty job counts as a 6.',
    roll: ['wis'],
    outcomes: { hit: { text: 'The trailblazer saves time, the scout gains surprise, the quartermaster saves a ration.' }, partial: { text: 'The job is done, no better or worse than expected.' } },
  },
  {
    ...replaced,
    id: 'dw/recruit',
    name: 'Recruit',
    text: 'Ask around for hirelings: +1 each for generous pay, a stated goal, a share of the loot and a useful reputation. Turning applicants away is −1 forward to Recruit.',
    roll: [],
    adds: 'Inducements',
    outcomes: { hit: { text: 'Choose freely among able hands, with no penalty for refusing.' }, partial: { text: 'Take a near fit, or refuse them.' }, miss: { text: 'Someone influential and unfit insists on coming. Bear the consequences, or turn them away.' } },
  },
];
