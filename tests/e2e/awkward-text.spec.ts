import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { marked } from 'marked';
import { NAME_LIMIT, NOTE_LIMIT } from '../../src/engine/fields';
import { dumpDatabase } from '../format/dump';
import { ANN } from '../format/frozen';
import { App, expect, test } from '../support/app';
import { awkwardText, MARKUP, textFaults, withAwkwardText } from '../support/awkward-text';
import { downloadFile } from '../support/backup';
import { everyKind, loadEveryKind, MINOR_SCREENS, openCampaign } from '../support/every-kind';
import { layoutFaults, waitForLayout } from '../support/layout-faults';
import { addressesOf, routes } from '../support/screen-list';
import { saveFile } from '../support/share';

test.use({ viewport: { width: 320, height: 640 } });

/** The campaign here is of format 1, which had none of these. */
const LATER_KINDS = /\$(front|person|thread|session|handout)\b/;
const SCREENS = routes
  .flatMap(({ path }) => addressesOf(path))
  .filter((address) => !LATER_KINDS.test(address));
const SHEETS = [
  '/party?food=1',
  '/party?parties=1',
  '/party?gloom=1',
  '/party?hazards=$party',
  '/party?move=dw/defy-danger@$character',
  '/party/$character?edit=1',
  '/world?list=1',
];

async function faultsOn({ page }: App) {
  await waitForLayout(page);
  const broken = await page
    .getByText(/set aside|went wrong|screen broke|no longer here|^Gone$/)
    .allTextContents();
  return [...broken, ...(await layoutFaults(page)), ...(await textFaults(page))];
}

test('markup, emoji, long words and right-to-left text in every field stay text and break no layout', {
  tag: '@slow',
}, async ({ app, page }) => {
  test.slow();
  const database = everyKind();
  const { records, entries } = database.stores;
  records.rows = await withAwkwardText(records.rows);
  for (const entry of entries.rows) entry.text = `${awkwardText(NAME_LIMIT)}: 3 HP`;
  await app.open();
  const open = await loadEveryKind(app, database);

  const found: string[] = [];
  let showing = 0;
  const visit = async (address: string) => {
    await open(address);
    found.push(...(await faultsOn(app)).map((fault) => `${address} ${fault}`));
    if ((await page.locator('main').textContent()).includes(MARKUP)) showing++;
  };
  const addresses = new Set([...SCREENS, ...SHEETS, ...Object.values(MINOR_SCREENS)]);
  for (const address of addresses) await visit(address);
  await openCampaign(app, ANN);
  for (const address of ['/', '/muster', '/share']) await visit(address);
  expect(found).toEqual([]);
  expect(showing).toBeGreaterThan(addresses.size / 2);
});

test('such text, typed as a name, is kept as typed', async ({ app }) => {
  const name = awkwardText(NAME_LIMIT);
  await app.open('/party');
  await app.tap('Type someone in');
  for (const box of ['Name', 'Occupation', 'Player']) await app.type(box, name);
  await app.tap('Add');
  await app.tap(app.control(/^Roll STR/).first());
  await expect(app.status).toContainText(MARKUP);
  expect(await faultsOn(app)).toEqual([]);
  expect(await app.stored('character')).toMatchObject([{ name, occupation: name, player: name }]);

  // Put in the page as it is, the same text does both kinds of harm.
  await app.page.locator('main > .body').evaluate(
    (body, text) => {
      body.insertAdjacentHTML('afterbegin', `<p>${text}: 3 HP</p>`);
    },
    name.replace(/W+/, ''),
  );
  expect(await textFaults(app.page)).toEqual(['markup became an element', 'reorders “3 HP” in p.']);
});

/** The sample campaign, with awkward text in every field, a link in every note, and a control character in every name. */
async function openAwkwardSample(app: App) {
  await app.open();
  await app.tap(/^Explore a sample/);
  await app.control(/rooms seen/).waitFor();
  await app.saved();
  const { rows } = (await app.page.evaluate(dumpDatabase)).stores.records;
  const first = (kind: string) => rows.find((row) => row.kind === kind).id;
  const note = `${MARKUP} [a](javascript:b) ![[Index]] @[${MARKUP}](/people/${first('person')}) @[${MARKUP}](javascript:b)`;
  const text = JSON.stringify(await withAwkwardText(rows), (_, value) => {
    if (typeof value !== 'string' || !value.startsWith(MARKUP)) return value;
    return value.length === NOTE_LIMIT ? `${note}\n${awkwardText(200)}` : value.replace('W', '\x01');
  });
  await app.page.evaluate(
    (records) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('rushlight');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('records', 'readwrite');
          for (const record of JSON.parse(records)) writing.objectStore('records').put(record);
          writing.oncomplete = () => resolve(opening.result.close());
        };
      }),
    text,
  );
  await app.reload();
  return first;
}

test('it stays text in notes, links, recaps, handouts, print and the display', { tag: '@slow' }, async ({
  app,
  site,
}) => {
  test.slow();
  const first = await openAwkwardSample(app);
  const found: string[] = [];
  const look = async (where: string, on = app) => {
    await expect(on.page.locator('body'), where).toContainText('<img src=x');
    found.push(...(await faultsOn(on)).map((fault) => `${where} ${fault}`));
    await expect(on.page.locator('[href^="javascript:"]')).toHaveCount(0);
  };
  const lists = {
    '/people': 'person',
    '/threads': 'thread',
    '/world/fronts': 'front',
    '/sessions': 'session',
    '/handouts': 'handout',
  };
  for (const [list, kind] of Object.entries(lists))
    for (const address of [list, `${list}/${first(kind)}`]) await look(address, await app.open(address));

  await app.open(`/sessions/${first('session')}?players-recap=1`);
  await expect(app.page.locator('.printed')).toContainText(MARKUP);
  await look('the players’ recap');

  const display = new App(await app.page.context().newPage(), site);
  await look('the party on the display', await display.open('/display'));
  await app.open(`/handouts/${first('handout')}`);
  await app.tap('Show to the table');
  await expect(display.page.locator('h1')).toContainText(MARKUP);
  await look('a handout on the display', display);
  await look('a handout held up', await app.open(`/handouts/${first('handout')}/show`));
  expect([...found, ...display.problems]).toEqual([]);
});

test('it stays text in exported maps and in the vault', { tag: '@slow' }, async ({ app, page }) => {
  const first = await openAwkwardSample(app);
  const [own] = (await app.stored('tarot-dungeon')).filter(({ id }) => id !== first('tarot-dungeon'));
  for (const address of ['/world/main/print', `/tarot/${own.id}/print`]) {
    await app.open(address);
    const { name, text } = await downloadFile(app, 'SVG');
    expect(name).toMatch(/^[\p{L}\d-]+\.svg$/u);
    const read = await page.evaluate((svg) => {
      const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
      return { words: root.textContent, strays: root.querySelectorAll('parsererror, img, .planted').length };
    }, text);
    expect(read, address).toEqual({ words: expect.stringContaining('<img'), strays: 0 });
  }

  await app.open('/settings?vault=1');
  const files = unzipSync(
    await readFile(await saveFile(app, app.sheet.getByRole('button', { name: /^Export/ }))),
  );
  const paths = Object.keys(files);
  expect(paths.filter((path) => !/^([\w ]+\/)*[^<>:"/\\|?*.\p{Cc}]+\.\w+$/u.test(path))).toEqual([]);
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
  const pages = paths.filter((path) => path.endsWith('.md'));
  expect(pages.length).toBeGreaterThan(20);
  for (const path of pages) {
    const body = strFromU8(files[path]).replace(/^---\n([\w-]+: .+\n)+---\n/, '');
    expect(body, path).toMatch(/^\n?# /);
    expect(marked.parse(body), path).not.toMatch(/<img|href=/);
    expect(body, path).not.toContain('![[Index');
  }
});
