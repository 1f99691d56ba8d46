import { createMemoryHistory } from '@tanstack/history';
import { expect, test } from 'vitest';
import { createRouter } from '../../src/app/router';

const PATHS = [
  '/',
  '/world/$id/players',
  '/world/place/$id',
  '/party/$id',
  '/party',
  '/party/new',
  '/fates/$',
];
const router = createRouter(
  PATHS.map((path) => ({ path })),
  createMemoryHistory(),
);

test.each([
  ['/', '/'],
  ['/party', '/party'],
  ['/party/', '/party'],
  ['/party/olo', '/party/$id'],
  ['/party/new', '/party/new'],
  ['/world/north/players', '/world/$id/players'],
  ['/world/place/mill', '/world/place/$id'],
  ['/fates', '/fates/$'],
  ['/fates/wilds/discovery', '/fates/$'],
  ['/party/olo/more', undefined],
  ['/nowhere', undefined],
])('%s matches %s', (pathname, path) => {
  expect(router.match(pathname)?.path).toBe(path);
});
