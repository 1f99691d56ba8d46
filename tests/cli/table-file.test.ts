import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run } from '../../src/cli/run';

const folder = mkdtempSync(join(tmpdir(), 'rushlight-tables-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'road.json');

test('a file shows as it is read, with its faults unrepaired', async () => {
  const results = [
    { range: [1, 4], text: 'Fog' },
    { range: [4, 6], text: '[[wilds/discovery]]' },
  ];
  writeFileSync(file, JSON.stringify({ name: 'Road', formula: '1d7', results }));
  expect(JSON.parse(await run(['tables', file, '--json']))).toMatchObject([
    {
      title: 'Road',
      dice: 'd7',
      rows: [
        { min: 1, max: 4, text: 'Fog' },
        { min: 4, max: 6 },
      ],
      warnings: ['d7 has no row 7.', expect.stringContaining('4 is in two rows')],
    },
  ]);
  expect(await run(['tables', file])).toContain('Warning: d7 has no row 7.');
});

test('what cannot be read is refused with its cause', async () => {
  await expect(run(['tables', join(folder, 'none')])).rejects.toThrow('no such file');
  await expect(run(['tables', folder])).rejects.toThrow('a folder');
  writeFileSync(file, 'a'.repeat(7e6));
  await expect(run(['tables', file])).rejects.toThrow('5 MB');
});

test('the guess about a header has a switch', async () => {
  const sheet = join(folder, 'folk.csv');
  writeFileSync(sheet, 'Ann,smith\nBo,cook\n');
  expect(await run(['tables', sheet])).not.toContain('Ann; smith');
  expect(await run(['tables', sheet, '--no-header'])).toContain('Ann; smith');
  expect(await run(['tables', sheet, '--header'])).not.toContain('Warning');
  await expect(run(['tables', sheet, '--header', '--no-header'])).rejects.toThrow('not both');
  await expect(run(['tables', '--header'])).rejects.toThrow('need a FILE');
  writeFileSync(file, '1. Ash\n2. Elm');
  await expect(run(['tables', file, '--header'])).rejects.toThrow('was not read as one');
});
