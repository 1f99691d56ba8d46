import type { Move } from '../../../engine/moves';
import { OFFERS, type Offer } from './offers';

const labels = (offers: readonly Offer[] = []): string[] => offers.map(([label]) => label);

/** Choices and suggested GM moves come from the offers, so that the rules screen and the road agree. */
function move(key: string, name: string, page: number, rest: Pick<Move, 'text' | 'roll' | 'outcomes'>): Move {
  const id = `wilds/${key}`;
  const { hit, partial, soft, hard } = OFFERS[id] ?? {};
  const picks = rest.outcomes?.hit?.pick ?? rest.outcomes?.partial?.pick;
  const miss = { text: `Mark XP, and the GM makes a move. Soft: ${labels(soft).join('; ')}. Hard: ${labels(hard).join('; ')}.` };
  return { id, name, book: 'wilds', page, group: 'Travel moves', ...rest, ...(picks && { options: labels(partial ?? hit) }), ...(soft && { outcomes: { ...rest.outcomes, miss } }) };
}

const ONE = { text: 'Choose 1.', pick: 1 };
const GMS = { text: 'The GM chooses 1.', pick: 1 };

export const moves: readonly Move[] = [
  move('journey', 'Journey', 25, { text: 'On a safe route, the GM says how many days pass and what happens. On arrival, someone Manages Provisions for the whole trip.' }),
  move('perilous-journey', 'Undertake a Perilous Journey', 25, { text: 'Off the safe routes, point out your course and hear how far a day should take you. One of you Scouts Ahead, then one Navigates.' }),
  move('scout-ahead', 'Scout Ahead', 26, { text: 'You go in front, alert for anything odd.', roll: ['wis'], outcomes: { hit: { text: 'Choose 2.', pick: 2 }, partial: ONE } }),
  move('navigate', 'Navigate', 27, { text: 'You find a way across risky or unknown country.', roll: ['int'], outcomes: { hit: { text: 'Good time and no trouble. The GM says where you are by nightfall.' }, partial: GMS } }),
  move('manage-provisions', 'Manage Provisions', 27, { text: 'You cook and share out the food.', roll: ['wis'], outcomes: { hit: ONE, partial: { text: 'The usual: a ration each for every day.' } } }),
  move('forage', 'Forage', 25, {
    text: 'You give a day to finding food, on land that is not Barren.',
    roll: ['wis'],
    outcomes: { hit: { text: '1d4 rations, or 2d4 with the skill and gear to hunt or trap.' }, partial: { text: 'A Discovery or Danger comes first, as the GM likes. Then 1d4 rations, or 2d4 for a hunter.' } },
  }),
  move('make-camp', 'Make Camp', 25, {
    text: 'Someone Manages Provisions. Those who eat and drink may level up, and after a few hours’ unbroken sleep heal half their maximum HP. In dangerous country set watches; the GM picks one watcher to roll.',
    roll: [],
    outcomes: { hit: { text: 'A quiet night.' }, partial: GMS, miss: { text: 'Everyone marks XP, and a Danger appears. Stay Sharp!' } },
  }),
  move('stay-sharp', 'Stay Sharp', 25, { text: 'Something draws near during your watch.', roll: ['wis'], outcomes: { hit: { text: 'All are warned and ready, with +1 forward.' }, partial: { text: 'The alarm is raised, too late to get ready.' }, miss: { text: 'Mark XP. It takes you by surprise.' } } }),
  move('hunker-down', 'Hunker Down', 33, { text: 'You shelter from the weather, and one of you rolls.', roll: [], outcomes: { hit: { text: 'It soon blows over.' }, partial: { text: 'It has set in. Forge Ahead, or Make Camp and hope for a better morning.' } } }),
  move('forge-ahead', 'Forge Ahead', 33, { text: 'You press on through fierce weather. If you gain ground, the GM says where you are and whether it is easing.', roll: ['con'], outcomes: { hit: { text: 'You keep going until you must rest.' }, partial: ONE } }),
];
