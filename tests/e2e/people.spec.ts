import { addLine, rollOntoMap } from '../support/almanac';
import { expect, test } from '../support/app';

test('a new person takes 2 taps and a name, and goes on to follow and to fight', async ({ app }) => {
  await app.open();
  app.taps = 0;
  await app.tap('People');
  await addLine(app, 'a new person', 'Marta');
  await expect(app.page.locator('h1')).toHaveText('Marta');
  expect(app.taps).toBe(2);

  await app.tap('Pick their instinct');
  await app.tap('1 To avenge');
  await app.tap('Make a follower');
  await app.tap('Follows the party');
  expect(await app.stored('follower')).toMatchObject([{ name: 'Marta', instinct: 'To avenge' }]);
  await app.tap(/^Marta Met/);
  await app.tap('Make a foe');
  await expect(app.page).toHaveURL(/fight/);
  const [{ id: foe }] = await app.stored('foe-group');
  expect(await app.stored('person')).toMatchObject([{ name: 'Marta', foe }]);
});

test('a rolled NPC becomes a resident, and a clock comes up where it is tied', async ({ app }) => {
  const town = await rollOntoMap(app, 'steading');
  await app.open('/?table=dw/npc');
  await app.tap(/^Roll( again)?$/);
  await app.tap('Add to People');
  const [{ name }] = await app.stored('person');
  await app.tap(`Open ${name}`);
  await app.tap('Choose a home');
  await app.tap('Any steading');

  await app.open('/threads');
  await app.tap('Clock');
  await addLine(app, 'a new thread', 'The siege');
  await app.tap(/^The siege/);
  await app.tap(/^Add a tie/);
  await app.box('Find by name').fill(town.name);
  await app.tap(app.top.getByRole('button').filter({ hasText: town.name }).first());
  await app.open(`/world/place/${town.id}`);
  await app.reload();
  await expect(app.page.getByRole('region', { name: 'Who lives here' })).toContainText(name);
  await app.tap('Tick The siege, at 0 of 6');
  await expect(app.page.getByRole('region', { name: 'Open threads' })).toContainText('1 of 6');
});

test('a front gets a new person for its cast, and a move that rolls', async ({ app }) => {
  await app.open('/world/fronts');
  await addLine(app, 'a new front', 'The White Gate');
  await app.tap('Add to the cast');
  await app.box('Find by name').fill('Drudge');
  await app.tap('Drudge New person');
  await expect(app.control('Drop Drudge from the cast')).toBeVisible();
  await addLine(app, 'a move’s name', 'Face the Light');
  await app.type('When it happens', 'The light falls on you.');
  await app.tap('+WIS');
  await app.tap('Done');
  await app.tap('Roll Face the Light +WIS');
  await expect(app.top).toContainText('The light falls on you.');
});
