import { expect, test } from '../support/app';

const first = (app) => app.top.locator('.row-body').first();
const card = (app) => app.page.getByRole('region', { name: /^Looked up/ });

async function find(app, text) {
  await app.tap('Search');
  await expect(app.box('Search for')).toBeFocused();
  await app.page.keyboard.type(text);
}

test('a table is found and rolled in two taps and three letters, and is then at hand', async ({ app }) => {
  await app.open('/party');
  await find(app, 'dis');
  await app.tap(first(app));
  await expect(app.status).toHaveText(/^Discovery: \S/);
  expect(app.taps).toBe(2);
  expect(await app.stored('table-result')).toMatchObject([{ table: 'wilds/discovery' }]);

  const [, result] = (await app.status.innerText()).split(/^Discovery: /);
  await expect(card(app)).toContainText(result);

  await app.box('Search for').fill('name');
  await app.box('Search for').press('Enter');
  await expect(app.status).toHaveText(/^Name: \S/);
  await app.close();
  await expect(app.page).toHaveURL(/#\/party$/);
  await find(app, '');
  await expect(app.top.getByRole('heading', { name: 'Rolled lately' })).toBeVisible();
  await expect(first(app)).toContainText('Discovery');
});

test('a misspelt tag shows in place, leads on to the glossary, and Back returns', async ({ app }) => {
  await app.open('/dice');
  await find(app, 'FORCEFLU');
  await app.page.keyboard.press('Enter');
  await expect(card(app)).toContainText('Weapon tags');
  await app.tap('Open');
  const entry = app.page.locator('.rules-text [aria-current]');
  await expect(entry).toContainText('Forceful');
  await expect(entry).toBeInViewport();
  await app.tap('GM');
  await expect(app.page.getByText('Portray a fantastic world')).toBeInViewport();
  await app.page.goBack();
  await expect(app.page).toHaveURL(/#\/dice$/);

  await find(app, 'forceful');
  await app.page.keyboard.press('Enter');
  await app.tap('Open');
  await app.tap('Rulings');
  await app.reload();
  await app.tap('Back');
  await expect(app.page).toHaveURL(/#\/dice$/);
});

test('a villager and their gear are found on the narrowest phone, and typing outlives a restart', async ({
  app,
}) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.open('/muster');
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  const [item] = await app.stored('item');
  const { name } = (await app.stored('character')).find(({ id }) => id === item.owner);
  await app.open('/party');
  await expect(app.control('More')).toBeInViewport({ ratio: 1 });

  await find(app, `${name}’s gear ${item.name}`);
  await app.reload();
  await app.tap(app.top.locator('.row-body', { hasText: `${name}’s gear` }).first());
  await expect(app.page.locator('h1')).toHaveText(name);
  await expect(app.control(/^Drop/)).toBeVisible();
  await app.close();

  await find(app, 'qqqqzz');
  await expect(app.top.getByText('Nothing found')).toBeVisible();
  await app.box('Search for').fill('a'.repeat(101));
  await expect(app.top.getByRole('alert')).toHaveText('At most 100 characters; this has 101.');
});

test('pins wait on the home screen, each with its one action', async ({ app }) => {
  await app.open('/');
  await find(app, '');
  for (const name of ['Name', 'Owlbear', 'Forward']) {
    await app.box('Search for').fill(name);
    await app.box('Search for').press('Enter');
    await app.tap(`Pin ${name}`);
  }
  await app.close();
  await app.saved();
  await app.reload();
  const pins = app.page.getByRole('region', { name: 'Pinned' });
  await app.tap('Roll Name', pins);
  await expect(app.status).toHaveText(/^Name: \S/);
  await expect(pins).toContainText((await app.status.innerText()).replace('Name: ', ''));
  await app.tap(/^Forward/, pins);
  await app.tap('Unpin Forward');
  await app.close();
  await expect(pins.locator('.row b')).toHaveText(['Name', 'Owlbear']);
  await app.tap(/^Fight/, pins);
  await expect.poll(() => app.stored('foe-group')).toMatchObject([{ name: 'Owlbear' }]);
});

test('the rules open on the basic moves, and a term in a move opens its rule over it', async ({ app }) => {
  await app.open('/rules');
  await expect(app.control(/^Hack and Slash/)).toBeInViewport();
  const height = await app.page.locator('.screen > .body').evaluate((body) => body.scrollHeight);
  expect(height).toBeLessThan(2 * 844);
  await app.tap(/^Discern Realities/);
  await app.tap(app.control('Rule: forward').first());
  await expect(card(app)).toContainText('adds to your next move roll');
  await app.close();
  await expect(app.top.getByRole('heading', { name: 'Discern Realities' })).toBeVisible();
});
