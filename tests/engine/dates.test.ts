import { expect, test } from 'vitest';
import { formatDay, formatTime } from '../../src/engine';

test('days and times read as British English has them, all through a year', () => {
  for (let day = 0; day < 366; day++) {
    const date = new Date(2028, 0, 1 + day, day % 24, day % 60);
    const british = date.toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });
    expect(`${formatDay(+date)} at ${formatTime(+date)}`).toBe(british.replace(',', ''));
  }
});

test('a day is written out in full, and a time on the 24-hour clock', () => {
  const at = +new Date(2026, 2, 14, 19, 5);
  expect([formatDay(at), formatTime(at)]).toEqual(['Saturday 14 March 2026', '19:05']);
});
