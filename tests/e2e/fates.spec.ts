import { expect, test } from '../support/app';

test('a result is rolled, changed, kept and copied, and outlives a restart', async ({ app }) => {
  const prompt = app.top.locator('.prompt > p');
  await app.open();
  await app.tap('Fates');
  await app.tap('Discovery');
  await expect(prompt).toHaveText(/^[^{}]{3,}$/);
  await app.tap('I rolled…', app.page.locator('.dock'));
  for (const face of ['1', '12', '7']) await app.tap(face);
  await expect(prompt).toHaveText('A hallowed place');
  await app.tap(/^Add Alignment/);
  await expect(prompt).toHaveText(/^A hallowed place\. \w/);
  await app.tap('Drop Alignment');
  await app.tap(/^7 Divine/);
  await app.tap('12 presence');
  await app.reload();
  await expect(prompt).toHaveText('A divine presence');
  await app.undo();
  await expect(prompt).toHaveText('A hallowed place');
  await app.tap(/^7 Divine/);
  await app.type('Divine', 'a weeping <b>idol</b>');
  await app.close();
  await app.tap('Keep');
  await app.type('Note', 'By the ford');

  // As on plain HTTP.
  await app.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await app.tap('Copy');
  await expect(app.notice).toContainText('Copied');
  await expect(app.page.getByRole('region', { name: 'Last step' })).toContainText('Copied');
  await expect(app.notice).toHaveCount(0);
  await app.box('Note').fill('');
  await app.box('Note').press('ControlOrMeta+V');
  await expect(app.box('Note')).toHaveValue('A weeping <b>idol</b>\nBy the ford');
  await app.type('Note', 'By the ford');

  await app.tap('Roll again');
  await expect(app.control('Keep')).toBeVisible();
  await app.tap('Back');
  await app.tap(/^A weeping <b>idol<\/b> ?By the ford/);
  await expect(app.box('Note')).toHaveValue('By the ford');
});

test('a table is read, followed, picked from and pinned', async ({ app }) => {
  await app.open('/fates');
  await app.tap(/^Discovery ?\d+ tables/);
  await app.tap(/^Unnatural Feature/);
  await app.tap('Open Divine');
  await expect(app.page.locator('h1')).toHaveText('Divine');
  expect(await app.stored('table-result')).toEqual([]);
  await app.tap('12 presence');
  await expect(app.status).toHaveText('Divine: A divine presence');
  await app.tap('Pin');
  await app.tap('Back');
  await app.tap('Divine', app.page.getByRole('region', { name: 'Pinned tables' }));
  await expect(app.control('Roll again')).toBeVisible();
  await app.tap('Back');
  await app.tap('Oloru');
  await app.tap('Name');
  await expect(app.control(/^Roll Oloru (fe)?male name again/)).toBeVisible();
  await app.open('/fates/wilds/nothing');
  await expect(app.page.getByText('No such table')).toBeVisible();
});

test('the sheet rolls over any screen, but not by reopening', async ({ app }) => {
  await app.open('/party?table=wilds/discovery/unnatural');
  await app.tap('Open Divine');
  await expect(app.top.getByRole('heading', { name: 'Divine' })).toBeVisible();
  expect(await app.stored('table-result')).toEqual([]);
  await app.tap('Roll');
  const rolled = await app.stored('table-result');
  await app.reload();
  await expect(app.top.locator('.prompt')).toBeVisible();
  expect(await app.stored('table-result')).toEqual(rolled);
});
