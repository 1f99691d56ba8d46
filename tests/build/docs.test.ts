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

test('the README leads to every page', () => {
  const listed = links('README.md').map(({ to }) => to);
  expect(docs.filter((page) => !listed.includes(page))).toEqual([]);
});

test('every name that the manual puts in bold is in the app', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => read(join('src', file)))
    .join('\n');
  const names = docs
    .filter((page) => /playing|first-evening/.test(page))
    .flatMap((page) => [...read(page).matchAll(/\*\*(.+?)\*\*/g)])
    .flatMap(([, path]) => path.split(' → '));
  expect(names).not.toEqual([]);
  expect([...new Set(names)].filter((name) => !source.includes(name))).toEqual([]);
});
