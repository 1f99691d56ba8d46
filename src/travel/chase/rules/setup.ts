import { type Creature, canAct, creaturesIn, Foe, getCreature } from '../../../characters';
import { type Action, type Draft, type IconName, type Outcome, type Records, refuse } from '../../../engine';
import { Chase, RUNNER_LIMIT, Runner } from '../records';
import { chaseTitle } from './finish';
import { isDown, NOTHING_DUE } from './runners';

export interface Entrant {
  /** A creature's id. */
  character?: string;
  name: string;
  icon?: IconName;
  /** Ignored in a race. */
  side: 'quarry' | 'pursuer';
  speed: number;
  /** Set where the GM overrules the rate that Speed gives. */
  rate?: number;
}

export interface Setup extends Pick<Chase, 'contest' | 'stages' | 'lead' | 'tested'> {
  entrants: readonly Entrant[];
}

export const BLANK_SETUP: Setup = {
  contest: 'chase',
  stages: [{ target: 8 }],
  lead: 2,
  tested: false,
  entrants: [],
};
export const AVERAGE_SPEED = 10;
const ICONS = { quarry: 'gi:run', pursuer: 'gi:wolf-head', racer: 'gi:run' } as const;

/** The slowest have 1, the fastest 3, and the rest 2, as does everyone if all Speeds are equal. */
export function rateOf({ speed, rate }: Entrant, field: readonly { speed: number }[]): number {
  const anySlower = field.some((other) => other.speed < speed);
  const anyFaster = field.some((other) => other.speed > speed);
  return rate ?? 2 + Number(anySlower) - Number(anyFaster);
}

function entrantsOf(creatures: readonly Creature[]): Omit<Entrant, 'side'>[] {
  return creatures.filter(canAct).map(({ id, name, icon, speed }) => ({ character: id, name, icon, speed }));
}

/** The party's creatures that have HP left, followers last. */
export function runnersFrom(records: Records, party: string): Omit<Entrant, 'side'>[] {
  return entrantsOf(creaturesIn(records, party));
}

export function foesAsRunners(records: Records): Omit<Entrant, 'side'>[] {
  return entrantsOf(records.all(Foe).map(({ id }) => getCreature(records, id)));
}

/** Proposes a side: the party and the foes each keep together, the first to enter flees, and others oppose the party. */
export function withEntrant(
  records: Records,
  field: readonly Entrant[],
  entrant: Omit<Entrant, 'side'>,
): Entrant[] {
  const isFoe = ({ character }: Partial<Entrant>): boolean => Boolean(records.find(Foe, character));
  const member = field.find((other) => other.character && !isFoe(other));
  const ally = isFoe(entrant) ? field.find(isFoe) : entrant.character ? member : undefined;
  const rival = member ?? field[0];
  const opposed = rival?.side === 'quarry' ? 'pursuer' : 'quarry';
  return [...field, { ...entrant, side: ally?.side ?? opposed }];
}

function checkSetup({ contest, stages, lead, entrants }: Setup): void {
  if (entrants.length > RUNNER_LIMIT) refuse(`A ${contest} can have at most ${RUNNER_LIMIT} runners.`);
  if (entrants.length < 2) refuse(`A ${contest} needs at least two runners.`);
  if (entrants.some(({ name }) => !name.trim())) refuse('Every runner needs a name.');
  if (contest === 'race') return;
  for (const side of ['quarry', 'pursuer'])
    if (!entrants.some((entrant) => entrant.side === side))
      refuse(`A chase needs a ${side}. Tap a runner’s side to change it.`);
  if (stages[0] && lead >= stages[0].target) refuse('The lead must be less than the target.');
}

/** Adds an entrant as a runner who has not yet acted this round. */
export function addRunner(
  draft: Draft,
  chase: Chase,
  entrant: Entrant,
  rate: number,
  distance: number,
): Runner {
  if (isDown(draft, entrant)) refuse(`${entrant.name} is at 0 HP, and cannot run.`);
  const role = chase.contest === 'race' ? 'racer' : entrant.side;
  return draft.add(Runner, {
    chase: chase.id,
    character: entrant.character,
    name: entrant.name.trim(),
    icon: entrant.icon ?? ICONS[role],
    role,
    speed: entrant.speed,
    rate,
    distance,
    acted: false,
    ...NOTHING_DUE,
  });
}

export const startChase: Action<Setup, Outcome & { chase: string }> = (draft, setup) => {
  checkSetup(setup);
  const { contest, stages, lead, tested, entrants } = setup;
  const chase = draft.add(Chase, { contest, stages, stage: 0, lead, tested, round: 1, over: false });
  const runners = entrants.map((entrant) => {
    const ahead = contest === 'chase' && entrant.side === 'quarry';
    return addRunner(draft, chase, entrant, rateOf(entrant, entrants), ahead ? lead : 0);
  });
  const course = stages.length > 1 ? `in ${stages.length} stages` : `to ${stages[0]?.target}`;
  return { text: `Started a ${contest} ${course}: ${chaseTitle(runners)}`, chase: chase.id };
};

/** A set-up with the same runners and stages. */
export function rematchSetup({ contest, stages, lead, tested }: Chase, runners: readonly Runner[]): Setup {
  const field = runners.map(({ character, name, icon, role, speed }): Entrant => {
    return { character, name, speed, side: role === 'pursuer' ? role : 'quarry', ...(character && { icon }) };
  });
  const entrants = field.map((entrant, at) => {
    const rate = runners[at]?.rate;
    return rate === rateOf(entrant, field) ? entrant : { ...entrant, rate };
  });
  return { contest, stages, lead, tested, entrants };
}
