import { type Draft, joinSentences, refuse, withStop } from '../../../engine';
import { Chase, type Fate, Runner } from '../records';
import { closeChase, resultText } from './finish';
import { farthest, inRole, NOTHING_DUE, namesText, runnersOf, stillRunning, whoseTurn } from './runners';
import { nextStage, onLastStage, stageOf } from './stages';

export function getRunningChase(draft: Draft, id: string): Chase {
  const chase = draft.get(Chase, id);
  return chase.over ? refuse(`This ${chase.contest} is over.`) : chase;
}

/** The pursuers who are level with a quarry, or ahead. */
export function catchersOf(quarry: Runner, runners: readonly Runner[]): Runner[] {
  return inRole(stillRunning(runners), 'pursuer').filter(({ distance }) => distance >= quarry.distance);
}

function reachedQuarries(runners: readonly Runner[]): Runner[] {
  return inRole(stillRunning(runners), 'quarry').filter(
    (quarry) => !quarry.slipped && catchersOf(quarry, runners).length > 0,
  );
}

/** The quarries whose catch must be tested before the round can end. */
export function corneredQuarries({ tested, over }: Chase, runners: readonly Runner[]): Runner[] {
  return tested && !over && !whoseTurn(runners) ? reachedQuarries(runners) : [];
}

export function setFate(draft: Draft, runners: readonly Runner[], fate: Fate): Runner[] {
  return runners.map(({ id }) => draft.update(Runner, id, { fate, ...NOTHING_DUE }));
}

/** Gives those at the last target their fates. */
function settleArrivals(draft: Draft, { contest }: Chase, arrived: readonly Runner[]): Runner[] {
  if (contest === 'chase') return setFate(draft, arrived, 'escaped');
  const leaders = arrived.filter(({ distance }) => distance === farthest(arrived));
  const winners = leaders.filter((leader) => leaders.every((other) => other.speed <= leader.speed));
  return setFate(draft, winners, winners.length > 1 ? 'tied' : 'won');
}

/** Pursuers stop at the last quarry, and do not run on past it. */
function haltPursuers(draft: Draft, chase: string, last: readonly Runner[]): void {
  for (const { id, distance } of inRole(stillRunning(runnersOf(draft, chase)), 'pursuer'))
    draft.update(Runner, id, { distance: Math.min(distance, farthest(last)) });
}

/** Settles catches and arrivals, then starts the next round or ends the contest. Returns what happened. */
function endRound(draft: Draft, chase: Chase, justCaught: readonly Runner[]): string {
  const caught = setFate(draft, reachedQuarries(runnersOf(draft, chase.id)), 'caught');
  const running = stillRunning(runnersOf(draft, chase.id));
  const leading = running.filter(({ role }) => role !== 'pursuer');
  const arrived = leading.filter(({ distance }) => distance >= stageOf(chase).target);
  const home = onLastStage(chase) ? settleArrivals(draft, chase, arrived) : [];
  const outcome = resultText([...caught, ...home]);
  if (chase.contest === 'race' ? home.length > 0 : home.length === leading.length) {
    const last = [...justCaught, ...caught, ...home];
    if (last.length > 0) haltPursuers(draft, chase.id, last);
    closeChase(draft, chase.id);
    return outcome;
  }
  draft.update(Chase, chase.id, { round: chase.round + 1 });
  for (const { id } of running) draft.update(Runner, id, { acted: false, slipped: undefined });
  return arrived.length > 0 && !onLastStage(chase)
    ? `${outcome} ${nextStage(draft, chase, running)}`.trim()
    : outcome;
}

/** Ends the round if nobody has a turn or a test to come, and adds what happened to `text`. */
export function endRoundIfDone(
  draft: Draft,
  id: string,
  text: string,
  justCaught: readonly Runner[] = [],
): string {
  const chase = draft.get(Chase, id);
  const runners = runnersOf(draft, id);
  if (whoseTurn(runners)) return text;
  const cornered = corneredQuarries(chase, runners);
  const outcome =
    cornered.length > 0
      ? withStop(`Cornered: ${namesText(cornered, 4)}`)
      : endRound(draft, chase, justCaught);
  return joinSentences(text, outcome);
}
