import { readdirSync, readFileSync } from 'node:fs';
import { type App, expect, test } from '../support/app';

const ASSETS = 'dist/app/assets';
const codeOf = (file: string) => readFileSync(`${ASSETS}/${file}`, 'utf8');

/** Words that only these tables hold. */
const TABLES = {
  fates: 'Unnatural Entity',
  depths: 'Dungeon ruination',
  realm: 'Slime trail',
  treasure: 'A minor magical trinket',
  villagers: 'funnel/occupation',
};

async function tablesLoaded({ page }: App) {
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const code = urls
    .flatMap((url) => /assets\/(.*\.js)$/.exec(url)?.[1] ?? [])
    .map(codeOf)
    .join();
  return Object.entries(TABLES).flatMap(([name, words]) => (code.includes(words) ? name : []));
}

test('tables load with the first screen that rolls them', async ({ app }) => {
  await app.open('/');
  expect(await tablesLoaded(app)).toEqual([]);

  await app.open('/muster');
  await app.tap('Muster');
  await app.saved();
  expect(await tablesLoaded(app)).toEqual(['villagers']);

  for (const route of ['/party', '/']) {
    await app.open(route);
    await app.reload();
    expect(await tablesLoaded(app), route).toEqual([]);
  }

  await app.open('/fates');
  expect(await tablesLoaded(app)).toEqual(Object.keys(TABLES));
});

test('no chunk imports itself through others', () => {
  const files = readdirSync(ASSETS).filter((file) => file.endsWith('.js'));
  const imports = new Map(
    files.map((file) => [
      file,
      [...codeOf(file).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)].map(([, to]) => to),
    ]),
  );
  expect([...imports.values()].flat().length).toBeGreaterThan(files.length);
  for (const [file, direct] of imports) {
    const reached = new Set(direct);
    for (const other of reached) for (const next of imports.get(other) ?? []) reached.add(next);
    expect([...reached], file).not.toContain(file);
  }
});
