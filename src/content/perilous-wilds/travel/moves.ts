import { type Effect, MISS, type Move, type MoveOutcome } from '../../../engine';
import { condition, danger, discovery, headway, lasting } from './effects';

const labelsOf = (effects: readonly Effect[] = []): string[] => effects.map(({ label = '' }) => label);

/** A move's `options` are the labels of its effects, so that the rules screen and the journey agree. */
function move(key: string, name: string, page: number, rest: Pick<Move, 'text' | 'roll' | 'outcomes'>): Move {
  const choosing = Object.values(rest.outcomes ?? {}).find(({ pick }) => pick);
  return { id: `wilds/${key}`, name, book: 'wilds', page, group: 'Travel moves', ...rest, ...(choosing && { options: labelsOf(choosing.effects) }) };
}

/** A miss for which the book suggests GM moves. */
function gmMoves(soft: Effect[], hard: Effect[]): MoveOutcome {
  const text = `${MISS.text} Soft: ${labelsOf(soft).join('; ')}. Hard: ${labelsOf(hard).join('; ')}.`;
  return { text, effects: [...soft.map((effect) => ({ ...effect, group: 'Soft moves' })), ...hard.map((effect) => ({ ...effect, group: 'Hard moves' }))] };
}

const PLAYER_PICKS = { text: 'Choose 1.', pick: 1 };
const GM_PICKS = { text: 'The GM chooses 1.', pick: 1 };
const WEATHER = condition('Worsening weather', 1);
const STAY_PUT = headway('Stay put', 0);
const LOST: Effect = { does: 'condition', label: 'Lost', type: 'lost', text: 'Lost: no ground is gained until the way is found' };
const GATHER: Effect = { does: 'gather-rations', label: 'Gather the rations' };
const RESTLESS: Effect = { does: 'restless', label: 'Someone has a restless night', target: 'one' };
const SCOUTED = [condition('The drop on what lies ahead', 1), condition('A shortcut, shelter or vantage', 1), discovery(), danger('Signs of a Danger nearby')];
const DEBILITIES = (['weak', 'shaky', 'sick'] as const).map((name): Effect => ({ does: 'debility', label: `Go on, and become ${name}`, debilities: [name] }));

export const moves: readonly Move[] = [
  move('journey', 'Journey', 25, { text: 'On a safe route, the GM says how many days pass and what happens. On arrival, someone Manages Provisions for the whole trip.' }),
  move('perilous-journey', 'Undertake a Perilous Journey', 25, { text: 'In dangerous lands and off any safe route, point out your course and hear how far you should get before you Make Camp. One of you Scouts Ahead, then one Navigates.' }),
  move('scout-ahead', 'Scout Ahead', 26, {
    text: 'You go in front, alert for anything odd.',
    roll: ['wis'],
    outcomes: {
      hit: { text: 'Choose 2.', pick: 2, effects: SCOUTED },
      partial: { ...PLAYER_PICKS, effects: SCOUTED },
      miss: gmMoves([WEATHER, condition('The scout is noticed', 1), condition('The scout is lost')], [danger('The scout meets a Danger'), danger('An ambush for the scout'), danger('An ambush for the others'), lasting('The scout is caught or trapped'), lasting('The scout is hurt')]),
    },
  }),
  move('navigate', 'Navigate', 27, {
    text: 'You find a way across risky or unknown country.',
    roll: ['int'],
    outcomes: {
      hit: { text: 'Good time and no trouble. The GM says how far you get before you Make Camp.' },
      partial: { ...GM_PICKS, effects: [discovery('A Discovery that the scout missed'), headway('Slow going', 0.5), headway('Off course', 0), danger('A Danger: a surprise, unless the scout has the drop')] },
      miss: gmMoves([WEATHER, condition('Followed'), headway('Time lost backtracking', 0.5)], [{ does: 'condition', label: 'Someone falls and is hurt', name: 'Injured', target: 'one' }, danger(), LOST]),
    },
  }),
  move('manage-provisions', 'Manage Provisions', 27, {
    text: 'You cook and share out the food.',
    roll: ['wis'],
    outcomes: {
      hit: {
        ...PLAYER_PICKS,
        effects: [
          { does: 'save-rations', label: 'Save rations' },
          { does: 'fine-meal', label: 'A fine meal: +1 forward' },
        ],
      },
      partial: { text: 'The usual: a ration each for every day.' },
      miss: gmMoves(
        [
          { does: 'note', label: 'A quarrel over shares' },
          { does: 'note', label: 'Food draws animals' },
          { does: 'debility', label: 'Someone is weak until they eat 1 more ration', debilities: ['weak'], untilFed: true, target: 'one' },
        ],
        [{ does: 'taint-water', label: 'Tainted water' }, { does: 'spoil-rations', label: '1d4 rations spoil' }, { does: 'debility', label: 'Food poisoning: shaky and sick', debilities: ['shaky', 'sick'], target: 'one' }, danger('Food draws a Danger')],
      ),
    },
  }),
  move('forage', 'Forage', 25, {
    text: 'You give a day to finding food in the wild, on land that is not Barren.',
    roll: ['wis'],
    outcomes: {
      hit: { text: 'Gain 1d4 rations, +1d4 with the knowledge and gear to trap or hunt.', effects: [GATHER] },
      partial: { text: 'First face a Discovery or Danger, as the GM likes. Then gain 1d4 rations, +1d4 with the knowledge and gear to trap or hunt.', effects: [discovery(), danger(), GATHER] },
      miss: { ...MISS, effects: [danger()] },
    },
  }),
  move('make-camp', 'Make Camp', 25, {
    text: 'Someone Manages Provisions. Those who eat and drink may Level Up if they have the XP, and after a few hours’ unbroken sleep heal half their maximum HP. In dangerous lands set a watch order; the GM picks one watcher to roll.',
    roll: [],
    outcomes: {
      hit: { text: 'A quiet night.' },
      partial: { ...GM_PICKS, effects: [discovery('The watch spots a Discovery'), RESTLESS, { does: 'note', label: 'A follower makes trouble' }, danger('A Danger nears, not yet hostile', true)] },
      miss: { text: 'Everyone marks XP, and a Danger appears. Stay Sharp!', effects: [{ does: 'xp', label: 'Everyone marks XP', target: 'party' }, danger('A Danger appears', true), RESTLESS] },
    },
  }),
  move('stay-sharp', 'Stay Sharp', 25, {
    text: 'Something draws near during your watch.',
    roll: ['wis'],
    outcomes: {
      hit: { text: 'All are warned and ready, with +1 forward.', effects: [{ does: 'forward', label: 'Everyone takes +1 forward', by: 1, target: 'party' }] },
      partial: { text: 'The alarm is raised, too late to get ready.' },
      miss: { text: 'Mark XP. It has the drop on you.' },
    },
  }),
  move('hunker-down', 'Hunker Down', 33, {
    text: 'You shelter from the weather, and one of you rolls.',
    roll: [],
    outcomes: { hit: { text: 'It soon blows over.' }, partial: { text: 'It has set in. Forge Ahead, or Make Camp and hope for a better morning.', effects: [STAY_PUT] }, miss: { ...MISS, effects: [WEATHER, STAY_PUT, danger()] } },
  }),
  move('forge-ahead', 'Forge Ahead', 33, {
    text: 'You press on through fierce weather. If you gain ground, the GM says where you are and whether it is easing.',
    roll: ['con'],
    outcomes: {
      hit: { text: 'You go as far as you can before you must rest.' },
      partial: { text: 'Choose 1: go as far as you can and become weak, shaky or sick; go as far as you can and your gear suffers (the GM says how); or stay put.', pick: 1, effects: [...DEBILITIES, lasting('Weather-beaten gear'), STAY_PUT] },
      miss: { ...MISS, effects: [WEATHER, STAY_PUT, LOST, danger()] },
    },
  }),
];
