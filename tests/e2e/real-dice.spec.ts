import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('a move that the app rolled is taken again as dice, a total or a band', async ({ app }) => {
  await app.open('/settings');
  await app.tap('Party');
  await addCharacter(app, 'Sibley', { Dexterity: '16' });
  for (const [keys, result] of [
    [['6', 'Take back', '1', '3'], '6, a miss'],
    [['Total 14'], '14, a full success'],
    [['7–9'], '7–9, at a cost'],
  ] as const) {
    await app.tap('Roll DEX +2 for Sibley');
    await app.tap('Real dice…');
    for (const key of keys) await app.tap(key);
    await expect(app.status).toHaveText(`Sibley +DEX: ${result}`);
  }

  await app.tap('Roll DEX +2 for Sibley');
  await expect(app.status).not.toContainText('7–9');
  const rolled = await app.savedStatus();
  await app.tap('Real dice…');
  await app.control('Take back').waitFor();
  await app.page.evaluate(() => history.back());
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect(app.status).toHaveText(rolled);
  await expect(app.page).toHaveURL(/#\/party$/);
});

test('with real dice as the default, percentile dice, a muster and a deal all ask', async ({ app }) => {
  await app.open('/settings');
  await app.tap(/^We roll real dice/);
  await app.open('/dice');
  await app.box('Roll').fill('2d100');
  for (const key of ['Roll', '00', '2', '00', '0']) await app.tap(key);
  await expect(app.status).toHaveText('2d100: 102');

  await app.open('/muster');
  await app.tap(app.page.getByRole('button', { name: 'Muster', exact: true }));
  await expect(app.top.locator('h3')).toHaveText(/villager 1: .+ · d6$/i);
  for (const key of ['6', '6', '5', 'Roll the rest for me']) await app.tap(key);
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  expect((await app.stored('character'))[0]).toMatchObject({ str: 17 });

  await app.open('/deal');
  await app.tap('Deal');
  await expect(app.page.locator('.real-names > button').first()).toHaveText('I The Magician');
  for (const key of ['XIII Death', 'Reversed', 'Draw the rest for me']) await app.tap(key);
  await app.page.locator('.tarot-room').first().waitFor();
  expect((await app.stored('tarot-room'))[0]).toMatchObject({ card: 13, reversed: true });
});

test('under a seed, a roll that is undone comes up the same again', async ({ app }) => {
  await app.open('/settings');
  await app.type('Seed for this campaign', 'goats');
  await app.open('/dice');
  await app.box('Roll').fill('9d1000');
  await app.tap('Roll');
  await expect(app.status).toContainText('9d1000');
  const first = await app.savedStatus();
  await app.undo();
  await app.reload();
  await app.tap('Roll');
  await expect(app.status).toHaveText(first);
  await app.tap('Roll');
  await expect(app.status).not.toHaveText(first);
});

test('entered dice and cards outlast a stray tap and Back, and one card can be replaced', async ({
  app,
  page,
}) => {
  const soFar = page.getByRole('region', { name: 'So far' });
  await app.open('/settings');
  await app.tap('Dice');
  await app.box('Roll').fill('2d100');
  for (const key of ['I rolled…', '40', '2', '70']) await app.tap(key);
  await page.touchscreen.tap(195, 20);
  await expect(app.notice).toContainText('Kept');
  for (let times = 0; times < 3; times++) {
    await page.keyboard.press('Escape');
    // The browser closes it on a second Escape, and the app opens it again.
    await expect(soFar).toBeVisible();
  }
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        let moves = 0;
        // The app answers Back with Forward.
        addEventListener('popstate', () => ++moves === 2 && resolve(moves));
        history.back();
      }),
  );
  await expect(soFar).toHaveText('So far: 42 (40 and 2) 70 and…');
  await app.tap('1');
  await expect(app.status).toHaveText('2d100: 113');

  await app.open('/deal');
  await app.tap('I drew…');
  await expect(app.top.locator('h3')).toHaveText(/^Room 1: row \d/);
  for (const key of [
    'XIII Death',
    'Reversed',
    'I The Magician',
    'Upright',
    /^Change XIII Death/,
    'XIX The Sun',
  ])
    await app.tap(key);
  await expect(app.top.locator('h3')).toHaveText(/^Room 3:/);
  await app.tap('Draw the rest for me');
  await page.locator('.tarot-room').first().waitFor();
  expect((await app.stored('tarot-room')).slice(0, 2)).toMatchObject([
    { card: 19, reversed: true },
    { card: 1, reversed: false },
  ]);
});
