import { expect } from 'vitest';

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

/** How many times to repeat a measure. `BENCH_ROUNDS` overrides it. */
export function roundCount(usual: number): number {
  return Number(process.env.BENCH_ROUNDS) || usual;
}

const verdict = (target: number, met: boolean): string => `target ${target}×, ${met ? 'met' : 'MISSED'}`;

/** Prints how many times faster `ours` is, and fails below `target`. Turns alternate, so load slows both. */
export function compareRates(name: string, ours: () => unknown, theirs: () => unknown, target: number): void {
  for (const side of [ours, theirs]) callsPerSecond(side, WARM_UP_MS);
  const rounds = Array.from({ length: roundCount(21) }, () => ({
    us: callsPerSecond(ours, TURN_MS),
    them: callsPerSecond(theirs, TURN_MS),
  }));
  const ratio = median(rounds.map(({ us, them }) => us / them));
  const rate = (side: 'us' | 'them'): string =>
    Math.round(median(rounds.map((round) => round[side]))).toLocaleString('en');
  const against = verdict(target, ratio >= target);
  console.log(`${name}: ${ratio.toFixed(1)}× (${against}); ${rate('us')}/s against ${rate('them')}/s`);
  expect.soft(ratio, name).toBeGreaterThanOrEqual(target);
}

/** Runs the sides in turn, and returns each side's median. The warm-up rounds do not count. */
export async function mediansInTurns(sides: (() => Promise<number>)[], { rounds, warmUp = 0 }) {
  const figures = sides.map((): number[] => []);
  for (let round = -warmUp; round < roundCount(rounds); round++) {
    for (const [at, side] of sides.entries()) {
      const figure = await side();
      if (round >= 0) figures[at].push(figure);
    }
  }
  return figures.map(median);
}

/** Prints the ratio of two costs. Above `target` it fails the run, but the other measures go on. */
export function reportCost(
  name: string,
  ours: number,
  theirs: number,
  { target = 0, unit = 'ms' } = {},
): void {
  const ratio = ours / theirs;
  const figures = [ours, theirs].map((figure) => `${figure.toFixed(1)} ${unit}`).join(' against ');
  const against = target ? verdict(target, ratio <= target) : 'no target';
  console.log(`${name}: ${ratio.toFixed(2)}× (${against}); ${figures}`);
  expect.soft(Math.min(ours, theirs), name).toBeGreaterThan(0);
  if (target) expect.soft(ratio, name).toBeLessThanOrEqual(target);
}
