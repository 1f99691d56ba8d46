// Fails if the built app, in the folder given or dist/app, is over its size budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = process.argv[2] ?? 'dist/app';

// Each list comes from the file that the browser reads. tests/e2e/start.spec.ts checks that the first is complete.
const BUDGETS = [
  {
    name: 'Script before the home screen',
    limit: 60_000,
    listedIn: 'index.html',
    pattern: /(?:src|href)="([^"]+\.js)"/g,
  },
  {
    name: 'Everything precached',
    limit: 900_000,
    listedIn: 'worker.js',
    pattern: /"url":"([^"]+)"/g,
  },
];

/** @type {(bytes: number) => string} */
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

for (const { name, limit, listedIn, pattern } of BUDGETS) {
  const files = [...readFileSync(join(folder, listedIn), 'utf8').matchAll(pattern)].map((match) => match[1]);
  if (files.length === 0) throw new Error(`Found no files to measure in ${listedIn}`);
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, `${file}`))).length, 0);
  console.log(`${name}: ${kB(size)} gzipped, ${size > limit ? 'OVER' : 'within'} ${kB(limit)}`);
  if (size > limit) process.exitCode = 1;
}
