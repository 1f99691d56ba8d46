import { expect, test } from 'vitest';
import { JsonGauge } from '../../src/engine';
import { writeBackup } from '../../src/store/backup-file';
import { parseNote } from '../../src/tools/notes/rules/parse';
import { readTables } from '../../src/tools/tables/rules/read/recognise';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const excessOf = (json: string) => new JsonGauge(1).add(Buffer.from(json)).excess;

test('JSON is taken up to each limit, and no further', () => {
  const lists = (count: number) => `[${'{},'.repeat(count - 1)}0]`;
  expect([nested(100), lists(50_000), '0'.repeat(1e6)].map(excessOf)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([nested(101), lists(50_001), '0'.repeat(1e6 + 1)].map(excessOf)).toEqual([
    'is nested too deeply',
    'has more than 50,000 lists and objects',
    'is larger than 1 MB',
  ]);
});

test('brackets in text do not count, wherever the pieces are cut', () => {
  const text = JSON.stringify(`\\"${'['.repeat(200)}\\`);
  for (const [depth, excess] of [[99], [100, 'is nested too deeply']]) {
    const gauge = new JsonGauge(1);
    for (const byte of Buffer.from(`[${text},${nested(depth)}]`)) gauge.add(Uint8Array.of(byte));
    expect(gauge.excess).toBe(excess);
  }
});

test('a backup that would be refused says so when it is made', async () => {
  const records = [{ id: 'campaign', campaign: 'c', name: JSON.parse(nested(100)) }];
  expect((await writeBackup({ at: 0, campaigns: [{ id: 'c', records, entries: [] }] })).restorable).toBe(
    false,
  );
});

test('a sheet is read with a million empty rows below it', () => {
  const [{ table }] = readTables(`d2,Omen\r\n1,Crows\r\n2,Fog\r\n${',\r\n'.repeat(1_048_573)}`);
  expect(table.rows.map(({ cells }) => cells)).toEqual([['Crows'], ['Fog']]);
});

test('a file may hold 1,000 tables, and a list 10,000 wrapped rows', () => {
  expect(readTables('d2 Omens\n1 a\n2 b\n\n'.repeat(1000))).toHaveLength(1000);
  const rows = Array.from({ length: 10_000 }, (_, at) => `${at + 1}. Ash\nand bone`);
  expect(readTables(rows.join('\n'))[0].table.rows).toHaveLength(10_000);
});

test('a note may hold a table of 200 rows and 10 columns', () => {
  const row = (cell: string) => `${`| ${cell} `.repeat(10)}|\n`;
  expect(parseNote(row('a') + row('-') + row('b').repeat(200))[0].rows).toHaveLength(200);
});
