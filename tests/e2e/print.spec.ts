import { type App, expect, test } from '../support/app';
import { addCharacter } from '../support/party';

/** How many pages the browser prints, on A4 and on Letter. */
async function printedPages(app: App) {
  const counts = [];
  for (const format of ['A4', 'Letter']) {
    const pdf = await app.page.pdf({ format });
    counts.push(pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length);
  }
  return counts;
}

test('villagers print four to a page on both papers, with nothing of the app', { tag: '@slow' }, async ({
  app,
}) => {
  await app.open('/party');
  await addCharacter(app, 'W'.repeat(80), { Player: 'Ann', Occupation: 'M'.repeat(80) });
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) await addCharacter(app, name, { Player: 'Ben' });
  await app.tap('More');
  await app.tap(/^Print/);
  await expect(app.control(/^Print\s*2 pages/)).toBeVisible();
  expect(await printedPages(app)).toEqual([2, 2]);

  await app.page.emulateMedia({ media: 'print' });
  await expect(app.page.locator('.shell')).toBeHidden();
  await expect(app.page.locator('.printed').getByText('Ed', { exact: true })).toBeVisible();
  const spilling = await app.page
    .locator('.printed article')
    .evaluateAll((all) =>
      all.map((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth),
    );
  expect(spilling).toEqual(Array(8).fill(false));
  await app.page.emulateMedia({ media: null });

  await app.tap('Ben');
  await expect(app.page.locator('.printed .playbook-name > span')).toHaveText(['Bo', 'Cy', 'Di', 'Ed']);
  expect(await printedPages(app)).toEqual([1, 1]);

  await app.tap('Blank sheets');
  await app.type('Pages', '3');
  await expect(app.page.locator('.printed article')).toHaveCount(12);
  expect(await printedPages(app)).toEqual([3, 3]);

  await app.tap('Back');
  await expect(app.page.locator('.printed')).toHaveCount(0);
});

test('a villager with much to say is printed whole', async ({ app }) => {
  const words = (length) => 'Many long words here '.repeat(20).slice(0, length).trim();
  await app.open('/party');
  await addCharacter(app, words(80), { Player: 'Ann', Occupation: words(80) });
  await addCharacter(app, 'Olo', { Player: 'Ann', Occupation: 'Hedge wizard' });
  await app.open(`/party/${(await app.stored('character')).find(({ name }) => name !== 'Olo').id}`);
  await app.type('Bond', words(400));
  await app.type('Shared notes', 'Cantrip: Light');
  await app.open('/print');
  const printed = app.page.locator('.playbooks-preview article').first();
  await expect(printed).toContainText('Cantrip. Light');
  const cut = await printed.evaluate((sheet) =>
    [sheet, ...sheet.querySelectorAll('p, p > span, .playbook-ruled')]
      .filter(
        (part) =>
          getComputedStyle(part).overflow !== 'visible' &&
          (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1),
      )
      .map((part) => part.textContent),
  );
  expect(cut).toEqual([]);
});
