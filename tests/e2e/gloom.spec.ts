import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('Gloom builds on the coast, shows at home and disperses', async ({ app }) => {
  await app.open('/gloom');
  await app.tap(/^Enter Where/);
  await expect(app.control(/^Bloodcrows/)).toBeDisabled();
  await app.tap('+6 h');
  await app.tap(/^Enter the water/);
  await app.tap(/^Lost in the fog/);
  await app.close();
  await app.open('/');
  await app.reload();
  await app.tap(/^Gloom\s*3\s*Bloodcrows may follow/);
  await app.tap(/^Bloodcrows/);
  await app.tap('Roll an event');
  await app.tap('Pick');
  await app.tap(/set upon by 1d4/);
  await expect(app.top.locator('.prompt')).toContainText(/Shrouded.*[1-4] slipper shark/);
  await app.tap('Pick');
  await app.type('Or type over it', 'A kraken');
  await app.close();
  await expect(app.top.locator('.prompt')).toContainText('A kraken');
  await app.tap('Reach a settlement');
  await expect(app.box('Gloom')).toHaveValue('0');
  await expect(app.control(/^Bloodcrows/)).not.toBeChecked();
  await app.undo();
  await expect(app.control(/^Bloodcrows/)).toBeChecked();
  await app.tap(/^Leave this place/);
  await expect(app.control(/^Gloom\s*3/)).toHaveCount(0);
});

test('a dungeon gets Gloom, with the GM’s own triggers and events', async ({ app }) => {
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.control('See What They Find').waitFor();
  await app.tap('More');
  await app.tap(/^Give it Gloom/);
  await app.tap(/^Edit this place/);
  await app.type('Triggers, one a line', 'x'.repeat(81));
  await expect(app.page.getByText('A line can hold at most 80 characters.')).toBeVisible();
  await app.type('Triggers, one a line', 'Break a door\nShout');
  await app.tap('d4');
  for (const face of [4, 1, 2, 3]) await app.type(`${face}, Clear`, '3d1 <b>rats</b>');
  await app.tap('Run this place');
  await app.tap('Roll an event');
  await expect(app.top.locator('.prompt')).toContainText('3 <b>rats</b>');
  await app.tap(/^Shout/);
  await app.close();
  await app.page.goBack();
  await expect(app.control('Gloom 1')).toBeVisible();
});

test('on the road, a point of Gloom is one tap', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda', {});
  await app.open('/travel');
  await app.tap('Start');
  await app.tap(/^Gloom\s*None here/);
  await app.tap(/^Enter Where/);
  await app.close();
  await app.tap('+1 Gloom');
  await expect(app.control(/^Gloom 1/)).toBeVisible();
});
