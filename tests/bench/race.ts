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
