import { expect, test } from '../support/app';
import { roadParty, rolled } from '../support/road';

test('a safe Journey charges for food once, on arrival', async ({ app }) => {
  await roadParty(app, 20);
  await app.tap(/^Safe/);
  await app.tap('Start');
  await app.tap('A day passes');
  await app.tap('Party');
  await app.tap(/^Eat\s*on the road/);
  await expect(app.control('Arrive')).toBeVisible();
  await rolled(app, '10+');
  await expect(app.status).toContainText('Ate 15 rations in 3 days');
  await app.tap('Save rations');
  await app.tap('Rations saved: more');
  await app.tap('Put them back');
  expect((await app.stored('party'))[0].rations).toBe(7);
});
