import { NAME_LIMIT } from '../../src/engine/fields';
import { ANN } from '../format/frozen';
import { type App, expect, test } from '../support/app';
import { awkwardText, MARKUP, textFaults, withAwkwardText } from '../support/awkward-text';
import { everyKind, loadEveryKind, MINOR_SCREENS, openCampaign } from '../support/every-kind';
import { layoutFaults, waitForLayout } from '../support/layout-faults';
import { addressesOf, routes } from '../support/screen-list';

test.use({ viewport: { width: 320, height: 640 } });

const SCREENS = routes.flatMap(({ path }) => addressesOf(path));
const SHEETS = [
  '/party?food=1',
  '/party?parties=1',
  '/party?fight=1',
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
