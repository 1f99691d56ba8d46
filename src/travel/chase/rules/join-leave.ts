import { type Action, joinSentences, refuse } from '../../../engine';
import { RUNNER_LIMIT, Runner } from '../records';
import { closeChase, resultText } from './finish';
import { endRoundIfDone, getRunningChase, setFate } from './round';
import { inRole, namesText, notDroppedOut, runnersOf, stillRunning } from './runners';
import { addRunner, type Entrant, rateOf } from './setup';

/** Newcomers start level with the last of their side, and have a turn this round. */
export const join: Action<{ chase: string; entrants: readonly Entrant[] }> = (
  draft,
  { chase: id, entrants },
) => {
  const chase = getRunningChase(draft, id);
  const runners = runnersOf(draft, id);
  if (entrants.length === 0) refuse('Add a runner first.');
  if (runners.length + entrants.length > RUNNER_LIMIT)
    refuse(`A ${chase.contest} can have at most ${RUNNER_LIMIT} runners.`);
  const running = stillRunning(runners);
  const joined = entrants.map((entrant) => {
    const side = inRole(running, chase.contest === 'race' ? 'racer' : entrant.side);
    const rear = side.length > 0 ? Math.min(...side.map(({ distance }) => distance)) : 0;
    return addRunner(draft, chase, entrant, rateOf(entrant, [...notDroppedOut(runners), ...entrants]), rear);
  });
  return { text: `${namesText(joined, 3)} joined the ${chase.contest}` };
};

/** If that leaves nobody to run against, the contest ends at once. */
export const dropOut: Action<string> = (draft, id) => {
  const runner = draft.get(Runner, id);
  const chase = getRunningChase(draft, runner.chase);
  if (runner.fate) refuse(`${runner.name} is no longer running.`);
  setFate(draft, [runner], 'out');
  const text = `${runner.name} dropped out`;
  const left = stillRunning(runnersOf(draft, chase.id));
  const race = chase.contest === 'race';
  if (inRole(left, runner.role).length > Number(race)) return { text: endRoundIfDone(draft, chase.id, text) };
  const free = race ? setFate(draft, left, 'won') : setFate(draft, inRole(left, 'quarry'), 'escaped');
  closeChase(draft, chase.id);
  return { text: joinSentences(text, resultText(free)) };
};
