import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('a monster is made, reopened and fought, and its treasure is taken', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/monsters/new');
  await app.box('Name').fill('Bear-fly');
  await app.tap(/^Leathers, hide/);
  await app.tap(/^Hoarder/);
  await expect(app.page.getByRole('article', { name: 'Bear-fly' })).toContainText(
    /Hoarder.*6 HP.*1 Armor.*1d8/,
  );
  expect(await app.stored('monster')).toHaveLength(1);

  await app.tap('Back');
  await app.tap(/^Bear-fly/);
  await app.tap('Change it');
  await app.tap(/^Large/);
  await app.tap('Fight 2');
  expect(await app.stored('foe')).toMatchObject([{ hp: 10 }, { hp: 10 }]);
  await expect(app.control('About Bear-fly')).toBeVisible();
  await app.page.goBack();

  await app.tap('Its treasure');
  await expect(app.page.getByRole('heading', { name: 'Bear-fly’s treasure' })).toBeVisible();
  await app.tap(app.page.locator('.treasure-finds .row-body'));
  await app.tap(app.page.locator('.tree-line .row-body').first());
  await app.type('Treasure', '40 coins');
  await app.close();
  await app.close();
  await app.tap('Olo');
  await expect(app.control('Taken by Olo')).toBeVisible();
  expect(await app.stored('character')).toMatchObject([{ coins: 40 }]);
});

test('a rolled creature becomes a monster, and so does an unnatural entity', async ({ app }) => {
  for (const table of ['creature', 'danger/entity']) {
    await app.open(`/fates/wilds/${table}`);
    await app.tap(app.page.locator('.dock .main'));
    await app.tap('Make it a monster');
    await expect(app.box('Name')).not.toHaveValue('');
  }
  expect(await app.stored('monster')).toHaveLength(2);
});

test('a monster found in search is in the fight in 2 taps, and its number can be changed', async ({
  app,
}) => {
  await app.open('/party');
  await app.tap('Search');
  await app.box('Search for').fill('owlbear');
  const before = app.taps;
  await app.tap(/^Owlbear/);
  await app.tap(/^Fight just one/);
  await expect(app.control('Owlbear: 12 of 12 HP').or(app.control('Owlbear 1: 12 of 12 HP'))).toBeVisible();
  expect(app.taps - before).toBe(2);
  await app.tap('About Owlbear');
  await app.type('How many', '3');
  await expect.poll(() => app.stored('foe')).toHaveLength(3);
});

test('the bestiary unfolds and filters, and a copy of a book monster can be changed', async ({ app }) => {
  await app.open('/monsters');
  await app.tap(/^Swamp Denizens/);
  await app.tap('Fight Troll');
  expect(await app.stored('foe')).toMatchObject([{ hp: 20 }]);
  await app.tap('Bestiary');
  await app.box('Filter').fill('tarras');
  await app.tap(/^The Tarrasque/);
  await expect(app.top).toContainText('Our suggestion, from Apocalypse Dragon');
  await app.tap('Copy to change');
  await app.type('Damage', '3d12');
  await expect(app.page.getByRole('article', { name: 'The Tarrasque' })).toContainText(/26 HP.*3d12/);
});

test('a Depths danger and a tarot room start a fight in a tap', async ({ app }) => {
  const fight = app.control(/^Fight · /).first();
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap('See What They Find');
  while (
    (await app.stored('depths-area')).every(
      ({ finds }) => !/"key":"danger".*wilds\/creature/.test(JSON.stringify(finds)),
    )
  )
    await app.tap('See What They Find');
  await app.tap(fight);
  await app.tap('End the fight');

  await app.open('/deal');
  await app.tap('21 rooms');
  await app.tap(app.page.locator('.dock .main'));
  const vats = (await app.stored('tarot-room')).findIndex(({ card }) => card === 12);
  await app.tap(app.page.locator('.tarot-room').nth(vats));
  await app.tap('Enter');
  if (await app.page.locator('dialog[open]').count()) await app.close();
  await app.tap(/Our suggestion: Black Pudding/);
  expect(await app.stored('foe-group')).toMatchObject([{ name: 'Slime', hp: 15 }]);
});
