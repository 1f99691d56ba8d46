import { expect } from 'vitest';

const ROUNDS = 21;
const WARM_UP_MS = 500;
const TURN_MS = 50;
const BATCH = 20;

/** Holds each result, so that the work cannot be optimised away. */
export let lastResult: unknown;

function callsPerSecond(work: () => unknown, ms: number): number {
  const start = performance.now();
  let calls = 0;
  do {
    for (let call = 0; call < BATCH; call++) lastResult = work();
    calls += BATCH;
  } while (performance.now() - start < ms);
  return (calls * 1000) / (performance.now() - start);
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] as number;
}

/** Prints how many times faster `ours` is, and fails below `target`. Turns alternate, so load slows both. */
export function race(name: string, ours: () => unknown, theirs: () => unknown, target: number): void {
  for (const side of [ours, theirs]) callsPerSecond(side, WARM_UP_MS);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    us: callsPerSecond(ours, TURN_MS),
    them: callsPerSecond(theirs, TURN_MS),
  }));
  const ratio = median(rounds.map(({ us, them }) => us / them));
  const rate = (side: 'us' | 'them'): string =>
    Math.round(median(rounds.map((round) => round[side]))).toLocaleString('en');
  console.log(`${name}: ${ratio.toFixed(1)}× (target ${target}×); ${rate('us')}/s against ${rate('them')}/s`);
  expect(ratio, name).toBeGreaterThanOrEqual(target);
}

/** Runs each side in turn, a few times to warm up and then `rounds` times. Gives the median of each figure. */
export async function inTurns<T extends Record<string, number>>(
  rounds: number,
  warmUp: number,
  sides: (() => Promise<T>)[],
): Promise<T[]> {
  const runs = sides.map((): T[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [at, side] of sides.entries()) {
      const figures = await side();
      if (round >= 0) runs[at].push(figures);
    }
  }
  return runs.map(
    (all) =>
      Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))])) as T,
  );
}

/** Prints how many times the cost of `ours` is, and fails past `target`, if there is one. */
export function within(name: string, ours: number, theirs: number, target?: number, unit = 'ms'): void {
  const ratio = ours / theirs;
  const figures = [ours, theirs].map((figure) => `${figure.toFixed(1)} ${unit}`).join(' against ');
  console.log(`${name}: ${ratio.toFixed(2)}× (${target ? `target ${target}×` : 'no target'}); ${figures}`);
  if (target) expect.soft(ratio, name).toBeLessThanOrEqual(target);
}
