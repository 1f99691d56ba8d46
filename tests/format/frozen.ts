import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const FIXTURES = join(import.meta.dirname, '../fixtures');
/** The ids of the two campaigns in every format's fixtures. */
export const [GM, ANN] = ['gm-frozen', 'ann-frozen'];

export const FROZEN_FORMATS = readdirSync(FIXTURES).flatMap(
  (name) => Number(/^format-(\d+)$/.exec(name)?.[1]) || [],
);

export function frozen(format: number, name: string) {
  const bytes = readFileSync(join(FIXTURES, `format-${format}`, name));
  const text = String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  return name.includes('.json') ? JSON.parse(text) : text;
}
