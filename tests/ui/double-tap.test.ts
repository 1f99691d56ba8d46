import { expect, test } from 'vitest';
import { isSecondHalf } from '../../src/ui/double-tap';

const first = { time: 1000, x: 100, y: 100 };

test('a tap soon after another and near it is its second half', () => {
  for (const gap of [120, 250, 350])
    expect(isSecondHalf(first, { time: 1000 + gap, x: 110, y: 88 })).toBe(true);
});

test('a tap after a pause, or a control away, is a tap of its own', () => {
  expect(isSecondHalf(first, { ...first, time: 1500 })).toBe(false);
  expect(isSecondHalf(first, { time: 1120, x: 144, y: 100 })).toBe(false);
});

test('a stepper counts both taps, but not one that began elsewhere', () => {
  const [stepper, other] = [{}, {}];
  const second = { ...first, time: 1120, counter: stepper };
  expect(isSecondHalf({ ...first, counter: stepper }, second)).toBe(false);
  expect(isSecondHalf({ ...first, counter: other }, second)).toBe(true);
  expect(isSecondHalf(first, second)).toBe(true);
  expect(isSecondHalf({ ...first, counter: stepper }, { ...second, counter: null })).toBe(true);
});
