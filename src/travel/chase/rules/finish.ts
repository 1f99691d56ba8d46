import type { Action } from '../../../engine/action';
import type { Draft } from '../../../engine/draft';
import { Chase, type Fate, Runner } from '../records';
import { inRole, NOTHING_DUE, named, runnersOf } from './runners';

/** "Wolves after Olo and Hilda", or the racers' names. */
export function titleOf(runners: readonly Runner[]): string {
  const pursuers = inRole(runners, 'pursuer');
  if (pursuers.length === 0) return named(runners, 3);
  return `${named(pursuers, 2)} after ${named(inRole(runners, 'quarry'), 2)}`;
}

const FATES: Record<Fate, string> = {
  caught: 'Caught',
  escaped: 'Escaped',
  won: 'Won',
  tied: 'Tied',
  out: 'Dropped out',
};

/** "Caught: Olo. Escaped: Hilda." Empty while nothing is settled. */
export function resultOf(runners: readonly Runner[], most = 4): string {
  return Object.entries(FATES)
    .flatMap(([fate, word]) => {
      const met = runners.filter((runner) => runner.fate === fate);
      return met.length > 0 ? [`${word}: ${named(met, most)}.`] : [];
    })
    .join(' ');
}

export function close(draft: Draft, chase: string): void {
  draft.update(Chase, chase, { over: true });
  for (const runner of runnersOf(draft, chase)) draft.update(Runner, runner.id, NOTHING_DUE);
}

export const callOff: Action<string> = (draft, id) => {
  close(draft, id);
  return { text: `Called off the ${draft.get(Chase, id).contest}` };
};

export const removeChase: Action<string> = (draft, id) => {
  const runners = runnersOf(draft, id);
  const { contest } = draft.get(Chase, id);
  draft.remove(Chase, id);
  return { text: `Deleted the ${contest}: ${titleOf(runners)}` };
};
