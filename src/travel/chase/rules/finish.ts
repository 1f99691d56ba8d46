import { type Action, type Draft, withStop } from '../../../engine';
import { Chase, type Fate, Runner } from '../records';
import { inRole, NOTHING_DUE, namesText, runnersOf } from './runners';

/** "Wolves after Olo and Hilda", or the racers' names. */
export function chaseTitle(runners: readonly Runner[]): string {
  const pursuers = inRole(runners, 'pursuer');
  if (pursuers.length === 0) return namesText(runners, 3);
  return `${namesText(pursuers, 2)} after ${namesText(inRole(runners, 'quarry'), 2)}`;
}

const FATES: Record<Fate, string> = {
  caught: 'Caught',
  escaped: 'Escaped',
  won: 'Won',
  tied: 'Tied',
  out: 'Dropped out',
};

/** "Caught: Olo. Escaped: Hilda." Empty while nothing is settled. */
export function resultText(runners: readonly Runner[], most = 4): string {
  return Object.entries(FATES)
    .flatMap(([fate, word]) => {
      const met = runners.filter((runner) => runner.fate === fate);
      return met.length > 0 ? [withStop(`${word}: ${namesText(met, most)}`)] : [];
    })
    .join(' ');
}

export function closeChase(draft: Draft, chase: string): void {
  draft.update(Chase, chase, { over: true });
  for (const runner of runnersOf(draft, chase)) draft.update(Runner, runner.id, NOTHING_DUE);
}

export const callOff: Action<string> = (draft, id) => {
  closeChase(draft, id);
  return { text: `Called off the ${draft.get(Chase, id).contest}` };
};

export const removeChase: Action<string> = (draft, id) => {
  const runners = runnersOf(draft, id);
  const { contest } = draft.get(Chase, id);
  draft.remove(Chase, id);
  return { text: `Deleted the ${contest}: ${chaseTitle(runners)}` };
};
