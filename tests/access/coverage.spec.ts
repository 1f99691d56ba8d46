import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { routeOf, routes, sheets } from '../support/screen-list';
import { VISITS } from './audit-tour';

/** Where the tours stopped in this run. */
function visits() {
  const { outputDir } = test.info().project;
  return readdirSync(outputDir, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(VISITS))
    .flatMap((file) => readFileSync(join(outputDir, file), 'utf8').trim().split('\n'))
    .map((address) => {
      const { pathname, searchParams } = new URL(address.slice(1), 'http://app');
      return { route: routeOf(pathname), searchParams, covered: address.startsWith('+') };
    });
}

test('a tour stops on every route, with no sheet over it', () => {
  const seen = visits().flatMap(({ route, covered }) => (covered ? [] : [route?.path]));
  expect(routes.length).toBeGreaterThan(40);
  expect(routes.map(({ path }) => path).filter((path) => !seen.includes(path))).toEqual([]);
});

test('a tour stops on every sheet', () => {
  const seen = visits();
  const missed = sheets.filter(
    ({ name, feature }) =>
      !seen.some(
        ({ route, searchParams }) => searchParams.has(name) && (!feature || route?.feature === feature),
      ),
  );
  expect(sheets.length).toBeGreaterThan(80);
  expect(missed).toEqual([]);
});
