import type { Action } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import { listed } from '../../../engine/words';
import { Chase, type Fate, type Role, Runner } from '../records';
import { farthest, NOTHING_DUE, runnersOf, stillRunning } from './runners';

function named(runners: readonly Runner[], most: number): string {
  const names = runners.map((runner) => runner.name);
  return listed(
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names,
  );
}

function inRole(runners: readonly Runner[], role: Role): Runner[] {
  return runners.filter((runner) => runner.role === role);
}

/** "Wolves after Olo and Hilda", or the racers' names. */
export function titleOf(runners: readonly Runner[]): string {
  const pursuers = inRole(runners, 'pursuer');
  if (pursuers.length === 0) return named(runners, 3);
  return `${named(pursuers, 2)} after ${named(inRole(runners, 'quarry'), 2)}`;
}

const FATES: Record<Fate, string> = { caught: 'Caught', escaped: 'Escaped', won: 'Won', tied: 'Tied' };

/** "Caught: Olo. Escaped: Hilda." Empty while nothing is settled. */
export function resultOf(runners: readonly Runner[], most = 4): string {
  return Object.entries(FATES)
    .flatMap(([fate, word]) => {
      const met = runners.filter((runner) => runner.fate === fate);
      return met.length > 0 ? [`${word}: ${named(met, most)}.`] : [];
    })
    .join(' ');
}

function raceFates({ target }: Chase, racers: readonly Runner[]): [Runner, Fate][] {
  const front = farthest(racers);
  if (front < target) return [];
  const leaders = racers.filter((racer) => racer.distance === front);
  const winners = leaders.filter((leader) => leaders.every((other) => other.speed <= leader.speed));
  return winners.map((winner) => [winner, winners.length > 1 ? 'tied' : 'won']);
}

function chaseFates({ target }: Chase, runners: readonly Runner[]): [Runner, Fate][] {
  const pursuers = inRole(runners, 'pursuer');
  return inRole(runners, 'quarry').flatMap((quarry): [Runner, Fate][] => {
    if (pursuers.some((pursuer) => pursuer.distance >= quarry.distance)) return [[quarry, 'caught']];
    return quarry.distance >= target ? [[quarry, 'escaped']] : [];
  });
}

function close(draft: Draft, chase: string): void {
  draft.update(Chase, chase, { over: true });
  for (const runner of runnersOf(draft, chase)) draft.update(Runner, runner.id, NOTHING_DUE);
}

/** Settles fates, then opens the next round or ends the contest. Returns the news, if there is any. */
export function endRound(draft: Draft, chase: Chase): string {
  const running = stillRunning(runnersOf(draft, chase.id));
  const race = chase.contest === 'race';
  const settled = (race ? raceFates : chaseFates)(chase, running).map(([runner, fate]) =>
    draft.update(Runner, runner.id, { fate, ...NOTHING_DUE }),
  );
  if (race ? settled.length > 0 : settled.length === inRole(running, 'quarry').length) {
    // Pursuers stop at the last quarry, and do not run on past it.
    const end = farthest(settled);
    for (const { id, distance } of inRole(running, 'pursuer'))
      draft.update(Runner, id, { distance: Math.min(distance, end) });
    close(draft, chase.id);
  } else {
    draft.update(Chase, chase.id, { round: chase.round + 1 });
    for (const { id } of running) draft.update(Runner, id, { acted: false });
  }
  return resultOf(settled);
}

export const callOff: Action<string> = (draft, id) => {
  close(draft, id);
  return { text: `Called off the ${draft.get(Chase, id).contest}` };
};

export const removeChase: Action<string> = (draft, id) => {
  const runners = runnersOf(draft, id);
  const { contest } = draft.get(Chase, id);
  for (const runner of runners) draft.remove(Runner, runner.id);
  draft.remove(Chase, id);
  return { text: `Deleted the ${contest}: ${titleOf(runners)}` };
};
