import { expect, test } from '../support/app';
import { addTravellers, enterRealRolls } from '../support/travel';

test('a safe Journey charges for food once, on arrival', async ({ app }) => {
  await addTravellers(app, 20);
  await app.tap(/^Safe/);
  await app.tap('Start');
  await app.tap('A day passes');
  await app.tap('Party');
  await app.tap(/^Eat\s*on the road/);
  await expect(app.control('Arrive')).toBeVisible();
  await enterRealRolls(app, '10+');
  await expect(app.status).toContainText('Ate 15 rations in 3 days');
  await app.tap('Save rations');
  await app.tap('Rations saved: more');
  await app.tap('Put them back');
  expect((await app.stored('party'))[0].rations).toBe(7);
});

test('the watch and weather moves offer their consequences', async ({ app }) => {
  const falls = async (move: string, band: '10+' | '7–9') => {
    await app.tap(`Choose who will ${move}`);
    await expect(app.page.getByRole('dialog', { name: move })).toBeVisible();
    await enterRealRolls(app, band);
  };
  await addTravellers(app, 20);
  await app.tap('Start');
  await falls('Stay Sharp', '10+');
  await app.tap('Everyone takes +1 forward');
  expect((await app.stored('character')).map(({ forward }) => forward)).toEqual([1, 1, 1, 1]);
  await falls('Hunker Down', '7–9');
  await expect(app.page.getByRole('main')).toContainText('It has set in');
  await falls('Forge Ahead', '7–9');
  await app.tap('Go on, and become weak');
  expect((await app.stored('character')).filter(({ weak }) => weak)).toHaveLength(1);
  const forged = app.page.getByRole('region', { name: 'Forge Ahead' });
  await expect(app.control('Stay put', forged)).toHaveCount(0);
  await app.tap('Allow another', forged);
  await expect(app.control('Stay put', forged)).toBeVisible();
});

test('a Forage waits past a camp on provisions, and a follower is paid again off the road', async ({
  app,
}) => {
  await addTravellers(app, 0);
  await app.tap('Kuyama');
  await app.tap('Provisions: more');
  await app.tap('The Perilous Wilds');
  await app.tap('Start');
  await app.tap('Choose who will Forage');
  await expect(app.control('Roll')).toBeVisible();
  await enterRealRolls(app, '10+');
  await app.tap('Make Camp');
  await expect(app.control(/^Eat and sleep/)).toContainText('Eat 1 provision');
  await enterRealRolls(app, '7–9', '10+');
  const kept = app.page.getByRole('region', { name: 'Forage, day 1' });
  await app.tap('Gather the rations', kept);
  await expect(app.status).toContainText(/Forage: Foraged \d ration/);
  await app.tap('Dismiss', kept);
  await expect(kept).toHaveCount(0);

  await app.open('/followers');
  await app.tap('Step by step');
  await expect(app.box('Name')).toBeVisible();
  await app.close();
  await app.tap('Pay Up');
  await app.tap('Made camp');
  await expect(app.control('Pay Up')).toBeEnabled();
});
