import { tour } from './tour';

tour('a player’s device', async (app, snap) => {
  await snap('player-offer');
  await app.tap(/^I am a player/);
  await app.control('Muster my own').waitFor();
  await snap('player-empty');
  await app.tap('Muster my own');
  await app.type('Your name', 'Ann');
  await snap('player-muster');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap('To the party');
  await app.page.locator('.party-who').first().waitFor();
  await snap('player-home');
});
