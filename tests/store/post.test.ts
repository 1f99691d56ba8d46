import { expect, test, vi } from 'vitest';
import type { Entry } from '../../src/engine/entry';
import { post } from '../../src/store/post';

vi.mock('../../src/store/commit', () => ({ commit: () => new Promise(() => {}) }));

test('a write that hangs is reported as failed', async () => {
  vi.useFakeTimers();
  const reply = post({ type: 'entry', entry: {} as Entry });
  await vi.runAllTimersAsync();
  expect(await reply).toEqual({ status: 'failed', reason: 'The browser’s storage did not answer.' });
});
