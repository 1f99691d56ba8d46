import { afterEach, expect, test, vi } from 'vitest';
import { lookForUpdatesOnReturn, noteBuild, wasUpdated } from '../../src/app/updates';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
  wasUpdated.value = false;
});

test.each([
  ['a first launch', {}, false],
  ['the same build', { build: 'b', 'had-data': true }, false],
  ['another build', { build: 'a' }, true],
  ['the first release', { 'had-data': true }, true],
])('an update is told after %s: %j, %s', (_, stored, told) => {
  const items = new Map(
    Object.entries(stored).map(([key, value]) => [`rushlight:${key}`, JSON.stringify(value)]),
  );
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
  noteBuild('b');
  expect(wasUpdated.value).toBe(told);
  wasUpdated.value = false;
  noteBuild('b');
  expect(wasUpdated.value).toBe(false);
});

test('a return to the app looks for an update, at most hourly', () => {
  vi.useFakeTimers();
  const page = new EventTarget();
  vi.stubGlobal('document', page);
  const look = vi.fn();
  lookForUpdatesOnReturn(look);
  const looksAfter = (minutes, hidden = false) => {
    vi.advanceTimersByTime(minutes * 60_000);
    Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
    return look.mock.calls.length;
  };
  expect([looksAfter(59), looksAfter(2, true), looksAfter(0), looksAfter(59), looksAfter(1)]).toEqual([
    0, 0, 1, 1, 2,
  ]);
});
