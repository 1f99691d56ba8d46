import { tour } from './tour';

tour('help', async (app, snap) => {
  await app.tap('How an evening goes');
  await app.control('For a player').waitFor();
  await snap('help');
});
