import { expect, test } from 'vitest';
import { cappedReaders } from '../limits/capped';
import { OVERSIZED } from '../limits/oversized';
import { mediansInTurns, reportCost } from './compare';

test('refusing what is past a limit', async ({ onTestFinished }) => {
  const readers = await cappedReaders();
  onTestFinished(readers.remove);
  for (const [reader] of new Map(OVERSIZED.map((one) => [one.reader, one]))) {
    const cases = OVERSIZED.filter((one) => one.reader === reader);
    let [peak, processor] = [0, 0];
    const sides = cases.map(({ make, refusal }) => async () => {
      const result = await readers.read(reader, make());
      expect(result.refusal).toContain(refusal);
      peak = Math.max(peak, result.megabytes);
      processor = Math.max(processor, result.processorMs);
      return result.ms;
    });
    const times = await mediansInTurns(sides, { rounds: 3 });
    const slowest = Math.max(...times);
    const { name } = cases[times.indexOf(slowest)];
    const label = `Slowest refusal by the ${reader} reader (${name}; at most ${Math.round(peak)} MB and ${Math.round(processor)} ms of processor), against a second`;
    reportCost(label, slowest, 1000, { target: 1 });
  }
});
