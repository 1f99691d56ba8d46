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

async function scriptsLoaded({ page }: App) {
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return urls.flatMap((url) => /assets\/(.*\.js)$/.exec(url)?.[1] ?? []);
}

async function tablesLoaded(app: App) {
  const code = (await scriptsLoaded(app)).map(codeOf).join();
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

test('a start on the home screen or the party loads a few files, and only the party loads the moves', async ({
  app,
}) => {
  await app.open('/muster');
  await app.tap('Muster');
  await app.saved();
  const always = ['after-start', 'common', 'home', 'index', 'kinds'];
  for (const [route, own] of [
    ['/', []],
    ['/party', ['party']],
  ]) {
    await app.open(route);
    await app.reload();
    const names = async () => (await scriptsLoaded(app)).map((file) => file.replace(/-.{8}\.js$/, ''));
    await expect.poll(names).toContain('kinds');
    expect((await names()).sort()).toEqual([...always, ...own]);
    expect((await scriptsLoaded(app)).map(codeOf).join().includes('Bend Bars'), route).toBe(own.length > 0);
  }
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
