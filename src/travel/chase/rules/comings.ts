import type { Action } from '../../../engine/action';
import { refuse } from '../../../engine/refusal';
import { RUNNER_LIMIT, Runner } from '../records';
import { close, resultOf } from './finish';
import { carryOn, seal, underWay } from './round';
import { entrantsIn, inRole, named, runnersOf, stillRunning } from './runners';
import { addRunner, type Entrant, rateOf } from './setup';

/** Newcomers start with the hindmost of their side, and have a turn this round. */
export const join: Action<{ chase: string; entrants: readonly Entrant[] }> = (
  draft,
  { chase: id, entrants },
) => {
  const chase = underWay(draft, id);
  const runners = runnersOf(draft, id);
  if (entrants.length === 0) refuse('Add a runner first.');
  if (runners.length + entrants.length > RUNNER_LIMIT)
    refuse(`A ${chase.contest} can have at most ${RUNNER_LIMIT} runners.`);
  const running = stillRunning(runners);
  const joined = entrants.map((entrant) => {
    const side = inRole(running, chase.contest === 'race' ? 'racer' : entrant.side);
    const rear = side.length > 0 ? Math.min(...side.map(({ distance }) => distance)) : 0;
    return addRunner(draft, chase, entrant, rateOf(entrant, [...entrantsIn(runners), ...entrants]), rear);
  });
  return { text: `${named(joined, 3)} joined the ${chase.contest}` };
};

/** If that leaves nobody to run against, the contest ends at once. */
export const dropOut: Action<string> = (draft, id) => {
  const runner = draft.get(Runner, id);
  const chase = underWay(draft, runner.chase);
  if (runner.fate) refuse(`${runner.name} is no longer running.`);
  seal(draft, [runner], 'out');
  const text = `${runner.name} dropped out`;
  const left = stillRunning(runnersOf(draft, chase.id));
  const race = chase.contest === 'race';
  if (inRole(left, runner.role).length > Number(race)) return { text: carryOn(draft, chase.id, text) };
  const free = race ? seal(draft, left, 'won') : seal(draft, inRole(left, 'quarry'), 'escaped');
  close(draft, chase.id);
  return { text: `${text}. ${resultOf(free)}`.trim() };
};
