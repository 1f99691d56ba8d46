import { expect, test } from '../support/app';

test('a chosen city is linked to a placeholder, which becomes a steading', async ({ app }) => {
  await app.open('/?new-steading=1');
  await app.type('Name', 'Avonia');
  await app.tap('City');
  await app.tap(/^Of diverse peoples/);
  await app.tap(/^Ruled by a theocracy/);
  await app.tap('Make the city');
  await app.tap('Both');
  const panel = app.page.getByRole('region', { name: 'Steading', exact: true });
  await expect(panel).toContainText('Defenses: Watch');
  await expect(panel).toContainText('Largely elves');
  await app.tap('Raise Prosperity');
  await expect(panel).toContainText('Prosperity: Wealthy');

  await app.tap(/^Supply/);
  await expect(app.control(/^Roll \+1/)).toBeVisible();
  await app.close();
  await app.tap('Recruit');
  await expect(app.page.getByText('Guild, for its trade: +1')).toBeVisible();
  await app.close();

  await app.tap('Add a steading tag');
  await app.tap(/^Need/);
  await app.tap(/^Met by Trade/);
  await expect(app.status).toHaveText('Need is met by Trade');
  await app.tap('Done');

  await app.tap('Add a steading tag');
  await app.tap(/^Enmity/);
  await app.type('Not on the map yet', 'Pit');
  await app.tap('Done');
  await app.tap('Roll it: Enmity (Pit)');
  await app.tap('Visit Pit');
  await expect(panel).toContainText('Enmity from Avonia');
});
