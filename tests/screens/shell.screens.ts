import { tour } from '../support/tour';

tour('the shell', async (app, snap) => {
  await app.readyOffline();
  await snap('home-empty');
  await app.tap('More');
  await snap('menu');
  await app.tap(/^Settings/);
  await app.open('/nowhere');
  await app.control('Back to the table').waitFor();
  await snap('not-found');
});
