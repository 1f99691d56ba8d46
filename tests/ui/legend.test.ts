import { expect, test } from 'vitest';
import { layOutLegend } from '../../src/ui/map/legend';

test('a name of 77 letters has a row to itself, and one of 30 has two columns', () => {
  const cells = layOutLegend([5, 77, 5, 30, 5, 5].map((letters) => 'n'.repeat(letters)));
  expect(cells.map(({ row, column }) => `${row},${column}`)).toEqual([
    '0,0',
    '1,0',
    '2,0',
    '2,1',
    '2,3',
    '3,0',
  ]);
});
