import { Draft, MemoryStore } from '../../../engine';
import { Chase, type Fate, type Runner } from '../records';
import { runnersOf, stillRunning } from './runners';
import { playRound } from './turn';

/** How many rounds a forecast looks ahead. */
export const FORECAST_ROUNDS = 50;

export interface ForecastResult {
  round: number;
  fate: Fate;
  runners: Runner[];
}

/** Plays a copy of the chase by the same rules, with everyone just running and every catch made. */
export function forecast(
  chase: Chase,
  runners: readonly Runner[],
): { fates: ForecastResult[]; ends: boolean } {
  const copy = new MemoryStore();
  for (const record of [{ ...chase, tested: false }, ...runners]) copy.records.set(record.id, record);
  const draft = new Draft(copy, chase);
  const open = new Set(stillRunning(runners).map(({ id }) => id));
  const fates: ForecastResult[] = [];
  const over = (): boolean => draft.get(Chase, chase.id).over;
  for (let round = chase.round; round < chase.round + FORECAST_ROUNDS && !over(); round++) {
    playRound(draft, chase.id);
    for (const runner of runnersOf(draft, chase.id)) {
      if (!runner.fate || !open.delete(runner.id)) continue;
      const shared = fates.find((one) => one.round === round && one.fate === runner.fate);
      if (shared) shared.runners.push(runner);
      else fates.push({ round, fate: runner.fate, runners: [runner] });
    }
  }
  return { fates, ends: over() };
}
