import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (page: string) => readFileSync(page, 'utf8');
const docs = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => join('docs', file));

const anchors = (page: string) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const links = (page: string) =>
  [
    ...read(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, file, anchor]) => ({
    to: file ? join(dirname(page), file) : page,
    anchor,
  }));

test('every link between the pages leads to a file and a heading that exist', () => {
  const all = ['README.md', ...docs].flatMap((from) => links(from).map((link) => ({ from, ...link })));
  expect(all).not.toEqual([]);
  expect(
    all.filter(({ to, anchor }) => !existsSync(to) || (anchor && !anchors(to).includes(anchor))),
  ).toEqual([]);
});

test('the index of rulings leads to every page that has some', () => {
  const indexed = links('docs/rulings.md').filter(({ anchor }) => anchor === 'rulings');
  const ruled = docs.filter((page) => /^## Rulings$/m.test(read(page)));
  expect(indexed.map(({ to }) => to).sort()).toEqual(ruled.sort());
});
