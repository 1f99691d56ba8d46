import type { Band } from '../../../engine/chance';

export type Effect = 'xp' | 'all-xp' | 'forward' | 'discovery' | 'danger' | 'sharp' | 'slow' | 'halt' | 'lost' | 'save' | 'spoil' | 'taint' | 'famish' | 'poison' | 'injure' | 'restless' | 'gather' | 'weak' | 'shaky' | 'sick' | 'today' | 'lasting' | 'note';

/** A consequence. One that is `today` or `lasting` is remembered as a condition of that name. */
export type Offer = readonly [label: string, effect: Effect];

type Offers = Partial<Record<Band | 'soft' | 'hard', readonly Offer[]>>;

const weather: Offer = ['Worsening weather', 'today'];
const discovery: Offer = ['A Discovery', 'discovery'];
const danger: Offer = ['A Danger', 'danger'];
const stay: Offer = ['Stay put', 'halt'];
const gather: Offer = ['Gather the rations', 'gather'];
const restless: Offer = ['Someone has a restless night', 'restless'];
const scouted: Offer[] = [['The drop on what lies ahead', 'today'], ['A shortcut, shelter or vantage', 'today'], discovery, ['Signs of a Danger nearby', 'danger']];

export const OFFERS: Readonly<Record<string, Offers>> = {
  'wilds/scout-ahead': {
    hit: scouted,
    partial: scouted,
    soft: [weather, ['The scout is noticed', 'today'], ['The scout is lost', 'lasting']],
    hard: [
      ['The scout meets a Danger', 'danger'],
      ['An ambush for the scout', 'danger'],
      ['An ambush for the others', 'danger'],
      ['The scout is caught or trapped', 'lasting'],
      ['The scout is hurt', 'lasting'],
    ],
  },
  'wilds/navigate': {
    partial: [
      ['A Discovery that the scout missed', 'discovery'],
      ['Slow going', 'slow'],
      ['Off course', 'halt'],
      ['A Danger: a surprise, unless the scout has the drop', 'danger'],
    ],
    soft: [weather, ['Followed', 'lasting'], ['Time lost backtracking', 'slow']],
    hard: [['Someone falls and is hurt', 'injure'], danger, ['Lost', 'lost']],
  },
  'wilds/manage-provisions': {
    hit: [
      ['Save rations', 'save'],
      ['A fine meal: +1 forward', 'forward'],
    ],
    soft: [
      ['A quarrel over shares', 'note'],
      ['Food draws animals', 'note'],
      ['Someone is weak until they eat 1 more ration', 'famish'],
    ],
    hard: [
      ['Tainted water', 'taint'],
      ['1d4 rations spoil', 'spoil'],
      ['Food poisoning: shaky and sick', 'poison'],
      ['Food draws a Danger', 'danger'],
    ],
  },
  'wilds/forage': { hit: [gather], partial: [discovery, danger, gather], miss: [danger] },
  'wilds/make-camp': {
    partial: [['The watch spots a Discovery', 'discovery'], restless, ['A follower makes trouble', 'note'], ['A Danger nears, not yet hostile', 'sharp']],
    miss: [['Everyone marks XP', 'all-xp'], ['A Danger appears', 'sharp'], restless],
  },
  'wilds/stay-sharp': { hit: [['Everyone takes +1 forward', 'forward']] },
  'wilds/hunker-down': { partial: [stay], miss: [weather, stay, danger] },
  'wilds/forge-ahead': {
    partial: [['Go on, and become weak', 'weak'], ['Go on, and become shaky', 'shaky'], ['Go on, and become sick', 'sick'], ['Weather-beaten gear', 'lasting'], stay],
    miss: [weather, stay, ['Lost', 'lost'], danger],
  },
};
