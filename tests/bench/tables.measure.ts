import { expect, test } from 'vitest';
import { bundled } from './bundled';
import { median, roundCount } from './compare';

const TARGET = 12;
const ROUNDS = roundCount(7);
const lines = (rows: number, line: (n: number) => string) =>
  Array.from({ length: rows }, (_, at) => line(at + 1)).join('\n');
const FORMATS: Record<string, (rows: number) => string> = {
  'a numbered list': (rows) => lines(rows, (n) => `${n}. A pedlar with ${n} pots`),
  Markdown: (rows) =>
    `| d${rows} | Who |\n|---|---|\n${lines(rows, (n) => `| ${n} | A pedlar with ${n} pots |`)}`,
  CSV: (rows) => `Roll,Who\n${lines(rows, (n) => `${n},"A pedlar, with ${n} pots"`)}`,
  Foundry: (rows) =>
    `{"name":"Road","formula":"1d${rows}","results":[${lines(rows, (n) => `{"range":[${n},${n}],"text":"<p>Pedlar ${n}</p>"}`).replaceAll('\n', ',')}]}`,
  Roll20: (rows) => lines(rows, (n) => `!import-table-item --Road --Pedlar ${n} --1 --`),
};

test('ten times the rows', async () => {
  const { readTables } = await bundled<typeof import('../../src/tools/tables/rules/read/recognise')>(
    'src/tools/tables/rules/read/recognise.ts',
  );
  // Processor time, as other programs interrupt the long turn more than the short one.
  const msEach = (text: string, times: number): number => {
    const start = process.cpuUsage();
    for (let turn = 0; turn < times; turn++) readTables(text);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000 / times;
  };
  for (const [name, write] of Object.entries(FORMATS)) {
    const [few, many] = [write(1000), write(10_000)];
    expect(readTables(many)[0]?.table.rows, name).toHaveLength(10_000);
    const rounds = Array.from({ length: ROUNDS }, () => ({ short: msEach(few, 10), long: msEach(many, 1) }));
    const ratio = median(rounds.map(({ short, long }) => long / short));
    const ms = median(rounds.map(({ long }) => long));
    console.log(
      `Read 10,000 rows of ${name}, against 1,000: ${ratio.toFixed(1)}× (at most ${TARGET}×); ${ms.toFixed(0)} ms`,
    );
    expect.soft(ratio, name).toBeLessThanOrEqual(TARGET);
  }
});
