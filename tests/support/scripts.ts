import { readdirSync, readFileSync } from 'node:fs';
import { expect } from './app';

/** The name of the built script that holds these words. The bundler chooses the names. */
export function scriptWith(words: string) {
  const names = readdirSync('dist/app/assets').filter(
    (name) => name.endsWith('.js') && readFileSync(`dist/app/assets/${name}`, 'utf8').includes(words),
  );
  expect(names).toHaveLength(1);
  return names[0];
}
