import { tour } from './tour';

tour('the muster', async (app, snap) => {
  await app.open('/muster');
  await app.control('Luck An optional seventh score').waitFor();
  await snap('muster-empty');
  await app.type('Name of player 1', 'Maren');
  await app.tap('Muster');
  const card = app.page.getByRole('article').first();
  await app.tap(/^Occupation: /, card);
  await app.tap(/Halfling cook/);
  await snap('muster');
  await app.tap(/^Gear/, card);
  await snap('muster-occupation');
  await app.close();
  await app.tap(/^Bond: /, card);
  await snap('muster-bond');
  await app.close();
  await app.tap(/^4 players/);
  await app.tap(/^Luck A/);
  await snap('muster-plan');
  await app.close();
  await snap('muster-luck');
});
