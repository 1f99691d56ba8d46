import { expect, test } from 'vitest';
import { readTables } from '../../../src/tools/tables/rules/read/recognise';

test.each(['d6,Result\n', 'Roll;Result'])('a sheet that is only its header, %j, has no rows', (text) => {
  expect(() => readTables(text, 'omens.csv')).toThrow('has no rows');
});

test('weights in full-width digits count', () => {
  const [{ table }] = readTables('weight,Result\n３,Rain\n１,Hail\n', 'weather.csv');
  expect(table.rows.map(({ min, max }) => [min, max])).toEqual([
    [1, 3],
    [4, 4],
  ]);
});
