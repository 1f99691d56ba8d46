import { expect, test } from 'vitest';
import { formatDay, formatTime } from '../../src/engine';

test('days and times read as British English has them, all through a year', () => {
  for (let day = 0; day < 366; day++) {
    const date = new Date(2028, 0, 1 + day, day % 24, day % 60);
    const british = date.toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });
    expect(`${formatDay(+date)} at ${formatTime(+date)}`).toBe(british.replace(',', ''));
  }
});
