import { expect, test, vi } from 'vitest';
import type { Step } from '../../src/engine/step';
import { post } from '../../src/store/post';

vi.mock('../../src/store/commit', () => ({ commit: () => new Promise(() => {}) }));

test('a write that hangs is reported as failed', async () => {
  vi.useFakeTimers();
  const reply = post({ type: 'step', step: {} as Step });
  await vi.runAllTimersAsync();
  expect(await reply).toEqual({ status: 'failed', reason: 'The browser’s storage did not answer.' });
});
