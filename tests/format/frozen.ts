import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const FIXTURES = join(import.meta.dirname, '../fixtures');
/** The ids of two campaigns that are in every format's fixtures. */
export const [GM, ANN] = ['gm-frozen', 'ann-frozen'];

export const FROZEN_FORMATS = readdirSync(FIXTURES).flatMap(
  (name) => Number(/^format-(\d+)$/.exec(name)?.[1]) || [],
);

/** A picture's bytes are kept as a list of numbers. */
const withBytes = (key: string, value) => (key === 'bytes' ? new Uint8Array(value) : value);

function read(folder: string, name: string) {
  const bytes = readFileSync(join(FIXTURES, folder, name));
  const text = String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  return name.includes('.json') ? JSON.parse(text, withBytes) : text;
}

export const frozen = (format: number, name: string) => read(`format-${format}`, name);

/** Two campaigns of format 1, part way through an exchange. */
export const linkedTable = () => read('linked-table', 'table.json.gz');
