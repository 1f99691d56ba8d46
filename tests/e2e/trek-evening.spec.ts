import { expect, test } from '../support/app';
import { pickRow } from '../support/kuyama';
import { addTravellers, enterRealRolls } from '../support/travel';

test('five days in the Perilous Wilds, offline', { tag: '@slow' }, async ({ app }) => {
  test.setTimeout(120_000);
  await app.readyOffline();
  await app.page.context().setOffline(true);
  await addTravellers(app, 26);
  await app.open('/followers');
  await app.tap('Roll a follower');
  await expect(app.page).toHaveURL(/followers\/./);
  await app.tap('Road');
  await app.type('Where to', 'Koronaz');
  await app.tap('Start');

  const strip = app.page.getByRole('region', { name: 'The journey' });
  const stock = async () => (await app.stored('party'))[0].rations as number;
  const march = async (navigated: '10+' | '6−') => {
    await enterRealRolls(app, '10+');
    await enterRealRolls(app, navigated);
  };
  const camp = async (provisions: '7–9' | '6−') => {
    const before = app.taps;
    await app.tap('Make Camp');
    await expect(app.control(/^Eat and sleep/)).toBeVisible();
    await enterRealRolls(app, provisions, '10+');
    expect(app.taps - before).toBeLessThanOrEqual(4);
  };

  // A quiet day, even with real dice. Six mouths eat six rations, and the camp undoes as one.
  app.taps = 0;
  await march('10+');
  await camp('7–9');
  expect(app.taps).toBeLessThanOrEqual(10);
  await expect(strip).toContainText(/Day 2.*2 days.*3 days20 rations/);
  await app.undo();
  await expect(strip).toContainText(/Day 1.*3 days.*4 days26 rations/);
  await app.redo();

  // A lost day, and spoilage.
  await march('6−');
  await app.tap('Lost', app.page.getByRole('region', { name: 'Navigate' }));
  await camp('6−');
  await app.tap('1d4 rations spoil');
  const spoiled = Number((await app.page.getByText(/^\d rations? spoiled\.$/).innerText())[0]);
  await app.reload();
  await expect(strip).toContainText(/Day 3.*2 daysto go.*Lost/);
  expect(await stock()).toBe(14 - spoiled);

  // A day's foraging gains no ground.
  await app.tap('Found the way');
  await app.tap('Choose who will Forage');
  await expect(app.control('Roll')).toBeVisible();
  await enterRealRolls(app, '7–9');
  await app.tap('A Discovery', app.page.getByRole('region', { name: 'Forage' }));
  await expect(app.top.locator('.prompt')).toBeVisible();
  await app.close();
  await app.tap('Gather the rations');
  const foraged = Number((await app.page.getByText(/^Foraged \d rations?\.$/).innerText())[8]);
  await camp('7–9');
  await expect(strip).toContainText(/Day 4.*2 daysto go/);
  expect(await stock()).toBe(8 - spoiled + foraged);

  // A day on the shrouded coast is four Gloom, and one tap makes it five. Then a chase.
  await app.open('/gloom');
  await app.tap(/^Enter Where/);
  await app.close();
  await app.tap('Road');
  await march('10+');
  await camp('7–9');
  await app.tap('+1 Gloom');
  await expect(strip).toContainText(/Gloom\s*5/);
  await app.tap('Chase');
  for (const name of ['Boar', 'Wolf']) {
    await app.box('Runner’s name').fill(name);
    await app.tap('Add');
  }
  await app.tap('Start');
  await expect(app.control('Whole round')).toBeVisible();
  await app.tap('Table');
  await expect(app.control('Road')).toHaveAttribute('href', '#/chase');
  await expect(strip).toContainText(/Day 5.*1 dayto go.*Gloom\s*5/);
  await app.tap(/^Day 5/);

  // At most five rations are left for six mouths.
  await march('10+');
  await camp('7–9');
  await expect(app.page.getByRole('region', { name: 'Manage Provisions', exact: true })).toContainText(
    'went without',
  );
  expect(await stock()).toBe(0);
  await app.tap('Arrive');
  await expect(app.status).toContainText('Arrived at Koronaz');
});

test('five days under Kuyama, offline', { tag: '@slow' }, async ({ app }) => {
  test.slow();
  await app.readyOffline();
  await app.page.context().setOffline(true);
  await addTravellers(app, 16);
  await app.open('/followers');
  await app.tap('Step by step');
  await expect(app.box('Name')).toBeVisible();
  await app.open('/travel');
  const stock = async () => Number((await app.stored('party'))[0].rations);
  await app.tap('Kuyama');
  await app.tap(/^Mules/);
  await expect(app.page.getByText('About 4 days')).toBeVisible();
  await expect(app.page.getByText('The food is 2 days short')).toBeVisible();
  await app.tap('Start');

  app.taps = 0;
  for (const step of ['Roll the day', 'Navigate: pass', 'Forage: fail', 'Make camp']) await app.tap(step);
  await expect(app.status).toContainText('Day 1: 25 km. Ate 6 rations, 10 left.');
  expect(app.taps).toBeLessThanOrEqual(10);
  await app.undo();
  expect(await stock()).toBe(16);
  app.taps = 0;
  await app.tap('Make camp');
  expect(await stock()).toBe(10);
  expect(app.taps).toBeLessThanOrEqual(4);

  await app.tap('Navigate: fail');
  await pickRow(app, 'Deprivation', /Mould/);
  const spoil = app.control(/^Lose \d ration/);
  const sound = 10 - Number((await spoil.innerText()).match(/\d/)[0]);
  await app.tap(spoil);
  await expect(spoil).toHaveCount(0);
  await app.tap('Forage: pass');
  await app.tap('Make camp');
  await expect(app.status).toContainText('Day 2: lost. No food used.');
  expect(await stock()).toBe(sound);

  await app.reload();
  await expect(app.page.getByText('At disadvantage', { exact: true })).toBeVisible();
  await app.tap('Make camp');
  await expect(app.page.getByText('Who goes without?')).toBeVisible();
  await app.tap('Make camp');
  await expect(app.status).toContainText(/Day 4: 25 km.* 0 left.*went without/);

  await app.tap(/^Gloom/);
  await app.tap(/^Enter Where/);
  await expect(app.box('Gloom')).toBeVisible();
  await app.close();
  app.taps = 0;
  for (let level = 0; level < 5; level++) await app.tap('+1 Gloom');
  expect([(await app.stored('shrouded-place'))[0].level, app.taps]).toEqual([5, 5]);
  await app.tap('Roll the day');
  await expect(app.status).toContainText('at Gloom 5');
  await app.tap('Navigate: fail');
  await pickRow(app, 'Deprivation', /gorewolves/);
  await app.tap('Start a chase: Gorewolves');
  await expect(app.page).toHaveURL(/chase/);
  expect(await app.stored('runner')).toHaveLength(6);
  await app.tap('More');
  await app.tap('Call it off');
  await app.tap('Back to the road');
  await app.tap('Make camp');
  expect(await app.stored('journey')).toMatchObject([{ day: 6, left: 25 }]);
});
