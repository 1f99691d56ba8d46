// `npm run test:double-tap` does the same for the main action of every screen and sheet, which takes minutes.
import { type App, expect, test } from '../support/app';
import { expectDoubleTapActsOnce, tapTimes } from '../support/double-tap';
import { addFoe } from '../support/fight';
import { tapQuickly } from '../support/pace';
import { addCharacter } from '../support/party';
import { createRivalSteadings } from '../support/steadings';

// Each case starts the app twice more.
test.slow();

/** Compares one tap with two, in copies of the app. One tap must be one step. */
async function actsOnce(app: App, name: string | RegExp) {
  await app.control(name).first().waitFor();
  await app.saved();
  const before = (await app.storedSteps()).length;
  const once = await expectDoubleTapActsOnce(app, (copy) => copy.control(name));
  expect(once?.steps, String(name)).toHaveLength(before + 1);
}

test('Muster, Dismiss, Eat and Undo act once', { tag: '@slow' }, async ({ app }) => {
  await app.open('/muster');
  await actsOnce(app, 'Muster');
  await app.tap('Muster');
  await actsOnce(app, /^Dismiss /);
  await app.tap('Party');
  await app.type('Rations in stock', '99');
  await actsOnce(app, 'Eat');
  await actsOnce(app, /^Undo: /);
});

test('Deal and an exit act once', { tag: '@slow' }, async ({ app }) => {
  await app.open('/deal');
  await actsOnce(app, 'Deal');
  await app.tap('Deal');
  await app.tap('Enter');
  await actsOnce(app, /^Go to/);
});

test('Roll the village and Update act once', { tag: '@slow' }, async ({ app }) => {
  await app.open('/world/village');
  await actsOnce(app, 'Roll the village');
  await createRivalSteadings(app);
  await app.open('/world/update');
  await app.tap(/^What has happened/);
  await app.tap('Pigton');
  await app.close();
  await actsOnce(app, /^Update \d/);
});

test('choosing a victim, Remove and Roll the day act once', { tag: '@slow' }, async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/party?fight=1');
  await addFoe(app, 'Boar', { Damage: '1d1', 'How many': '3' });
  await app.tap('About Boar');
  await actsOnce(app, /^Remove Boar/);
  await app.close();
  await app.tap(/^Roll Boar’s damage/);
  await actsOnce(app, /^Olo/);
  await app.open('/travel');
  await app.tap('Kuyama');
  await app.tap('Start');
  await actsOnce(app, 'Roll the day');
});

test('Caught acts once', { tag: '@slow' }, async ({ app }) => {
  await app.open('/chase');
  for (const name of ['Olo', 'Wolf']) {
    await app.box('Runner’s name').fill(name);
    await app.tap('Add');
  }
  await app.tap('Wolf’s Speed: more');
  await app.tap('Lead: less');
  await app.tap('Stages and finish');
  await app.tap(/^A catch takes a test/);
  await app.close();
  await app.tap('Start');
  await app.tap('Run to 2');
  await app.tap('Run to 3');
  await actsOnce(app, 'Caught');
});

test('steppers, wounds, dice and keypads count every tap', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await tapTimes(app, app.control('Rations in stock: more'), 10, 120);
  await expect(app.box('Rations in stock')).toHaveValue('10');
  // Olo has 3 HP. The last two taps must not open what takes the button's place.
  await tapTimes(app, app.control(/^Wound Olo/), 5, 120);
  expect(await app.stored('character')).toMatchObject([{ hp: 0 }]);
  await expect(app.page.locator('dialog[open]')).toHaveCount(0);

  await app.open('/dice');
  await app.tap('Clear');
  await tapTimes(app, app.control('d6'), 10, 120);
  await expect(app.box('Roll')).toHaveValue('10d6');
  await app.tap('I rolled…');
  await tapTimes(app, app.control('4'), 10, 120);
  await expect(app.status).toHaveText('10d6: 40');
});

test('a quick tap elsewhere and quick keys all count', async ({ app, page }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.type('Rations in stock', '9');
  const spots = [];
  for (const name of ['Eat', /^Undo: /, 'Eat']) {
    const { x, y, width, height } = await app.control(name).boundingBox();
    spots.push({ x: x + width / 2, y: y + height / 2 });
  }
  await tapQuickly(page, spots, 120);
  await expect(app.box('Rations in stock')).toHaveValue('8');
  await app.control('Eat').focus();
  for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(app.box('Rations in stock')).toHaveValue('5');
});
