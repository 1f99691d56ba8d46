import { afterAll, expect, test } from 'vitest';
import { cappedReaders, PROCESS_MEGABYTES } from './capped';
import { OVERSIZED } from './oversized';

const readers = await cappedReaders();
afterAll(readers.remove);

test.each(OVERSIZED)('$reader: $name is refused under the memory cap', async ({ reader, make, refusal }) => {
  const result = await readers.read(reader, make());
  expect(result.refusal).toContain(refusal);
  expect(result.refusal.length).toBeLessThan(300);
  expect(result.megabytes).toBeLessThan(PROCESS_MEGABYTES);
});
