import { tour } from './tour';

tour('search and the rules', async (app, snap) => {
  await app.open('/muster');
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  await app.tap('Party');
  await app.tap('Search');
  await app.box('Search for').waitFor();
  await snap('search-empty');
  await app.box('Search for').fill('dan');
  await snap('search-found');
  for (const name of ['Name', 'Owlbear', 'Messy']) {
    await app.box('Search for').fill(name);
    await app.box('Search for').press('Enter');
    await app.tap(`Pin ${name}`);
  }
  await snap('search-in-place');
  await app.tap('Open');
  await app.page.locator('.rules-text').waitFor();
  await snap('rules-glossary');
  await app.tap('GM');
  await snap('rules-gm');
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.tap('Rulings');
  await snap('rules-narrow');
  await app.tap('Party');
  await app.control('Pick a victim').waitFor();
  await snap('search-narrow-bar');
});

tour('a game term’s rule', async (app, snap) => {
  await app.open('/rules?look-up=move:dw/defend');
  await app.control('Roll it').waitFor();
  await snap('look-up');
});

tour('the GM’s moves', async (app, snap) => {
  await app.open('/party?gm-moves=1');
  await app.page.getByText('Separate them').waitFor();
  await snap('gm-moves');
});
