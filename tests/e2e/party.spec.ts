import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('four villagers fit a phone, and a move, a wound and a meal are a tap each', async ({ app }) => {
  await app.open('/party');
  for (const name of ['Hilda', 'Grimbold', 'Olo']) await addCharacter(app, name, { Player: 'Ann' });
  await addCharacter(app, 'Sibley', { Player: 'Ann', Dexterity: '16' });
  const sibley = app.page.getByRole('article', { name: 'Sibley' });
  await expect(sibley).toBeInViewport({ ratio: 1 });

  await app.tap('Roll DEX +2 for Sibley');
  await expect(app.status).toHaveText(/^Sibley \+DEX: \d+, /);
  await expect(sibley).toContainText(/\d \+ \d \+ 2/);
  for (const hp of [3, 2, 1]) await app.tap(`Wound Olo, ${hp} of 3 HP`);
  await app.type('Rations in stock', '7');
  await expect(app.control(/^2 days/)).toContainText('7 rations, 3 mouths');
  await app.tap('Eat');
  await expect(app.status).toHaveText('Ate 3 rations, 4 left');

  await app.tap(/^Olo/);
  await app.tap('Bring back to life');
  await app.tap('Back');
  await addCharacter(app, 'Warhorse', { 'Rations a day': '2' }, true);
  await app.tap('Eat');
  await app.tap(/^Warhorse/);
  await expect(app.control('2 rations short')).toBeDisabled();
  await app.tap(/^Hilda/);
  await app.tap(/^Sibley/);
  await app.tap('Eat 4 rations');
  await expect(app.status).toHaveText('Ate 4 rations, 0 left. Hilda and Sibley went without');
  await expect(sibley).toContainText('Hungry 1 day');
  await app.reload();
  await app.undo();
  await app.tap('Table');
  await expect(app.control(/^Food/)).toContainText('4 rations, 5 mouths');
});

test('a character is edited, moved and removed with their gear', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  const overflow = () =>
    app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth);
  await app.open('/party');
  await app.tap('Type someone in');
  await app.tap('Add');
  await expect(app.notice).toContainText('Give the character a name.');
  await app.close();
  await app.tap('Dismiss');
  await addCharacter(app, 'W'.repeat(80));
  expect(await overflow()).toBe(0);
  await app.tap('More');
  await app.tap('Parties');
  await app.type('New party', 'Scouts');
  await app.tap('Found');
  await expect(app.page.locator('h1')).toHaveText('Scouts');
  await app.tap('More');
  await app.tap('Parties');
  await app.tap(/^The party/);

  await app.tap('More');
  await app.tap(/^Optional rules/);
  await app.tap(/^Luck/);
  await app.close();
  await app.tap(/^WWW/);
  await app.type('Bond', `No one trusts ${'W'.repeat(80)}.`);
  await app.tap('Edit');
  await app.type('Name', '<b>Olo</b>');
  await app.type('Max HP', '18');
  await app.tap('Dwarf');
  await app.type('Luck', '10');
  await app.close();
  await expect(app.box('Bond')).toHaveValue('No one trusts <b>Olo</b>.');
  await app.type('Coins', '250');
  await expect(app.page.getByText('Smell Gold')).toBeVisible();
  await app.type('New item', 'Cheese');
  await app.tap('Add');
  await app.type('Weight', '3');
  await app.tap('Rations');
  await app.type('Rations left', '6');
  await app.close();
  await app.tap('Use Cheese');
  for (const button of await app.control(/^Roll [A-Z]{3} /).all())
    expect((await button.boundingBox()).width).toBeGreaterThanOrEqual(44);
  await app.tap(/^Roll LUC 0/);
  await expect(app.status).toContainText('+LUC: ');
  await expect(app.page.getByText('Weight 5 of Load 4')).toBeVisible();
  expect(await overflow()).toBe(0);
  await app.tap('Edit');
  await app.tap('Scouts');
  await app.close();
  await app.tap('Back');
  await app.tap('More');
  await app.tap('Parties');
  await app.tap('Disband The party');
  await app.close();
  await expect(app.control(/^5 days/)).toBeVisible();
  await expect(app.control('Wound <b>Olo</b>, 18 of 18 HP')).toContainText('18');

  await app.tap(/^<b>Olo/);
  await app.tap('Edit');
  await app.tap('Remove, with their gear');
  await expect(app.page.getByText('No one has set out yet')).toBeVisible();
  expect(await app.stored('item')).toEqual([]);
  await app.undo();
  expect(await app.stored('item')).toMatchObject([{ name: 'Cheese', uses: 5 }]);
});
