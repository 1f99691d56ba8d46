import { GCProfiler, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bundled } from './bundled';
import { mediansInTurns, reportCost } from './compare';

type Work = () => number | Promise<number>;

const TARGET = 12;
/** Quicker work is repeated for this long. */
const TURN_MS = 100;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const { JOBS } = await bundled<typeof import('./jobs')>('tests/bench/jobs.ts');

/** Processor time, as other programs interrupt a long turn more than a short one. */
async function milliseconds(work: Work) {
  const [start, until] = [process.cpuUsage(), performance.now() + TURN_MS];
  let runs = 0;
  for (; runs === 0 || performance.now() < until; runs++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}

function bytesInUse() {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** The most memory that the work adds. Its peak is just before some collection, or at its end. */
async function peakKilobytes(work: Work) {
  // Twice, as buffers are freed after a collection, and not in it.
  collectGarbage();
  collectGarbage();
  const profiler = new GCProfiler();
  profiler.start();
  const before = bytesInUse();
  await work();
  const after = bytesInUse();
  const peaks = profiler
    .stop()
    .statistics.map(({ beforeGC: { heapStatistics: heap } }) => heap.usedHeapSize + heap.externalMemory);
  return (Math.max(after, ...peaks) - before) / 1000;
}

test.for(Object.keys(JOBS))('%s', async (name) => {
  const sizes = [await JOBS[name](10), await JOBS[name](1)];
  // This also warms the code up.
  const [large, usual] = [await sizes[0](), await sizes[1]()];
  expect(large / usual, 'the size of the result').toBeGreaterThan(5);
  for (const [what, measure, unit, rounds] of [
    ['time', milliseconds, 'ms', 5],
    ['memory', peakKilobytes, 'kB', 1],
  ] as const) {
    const sides = sizes.map((work) => () => measure(work));
    const [ten, one] = await mediansInTurns(sides, { rounds });
    reportCost(`${name}, ${what} at ten times the size`, ten, one, { target: TARGET, unit });
  }
});
