import { playEvening } from '../tests/support/evening';
import { tour } from './tour';

tour('the shell', async (app, snap) => {
  await app.workerReady();
  await snap('home-empty');
  await app.tap('More');
  await snap('menu');
  await app.close();
  await playEvening(app);
  await app.tap('Table');
  await app.control(/^Food/).waitFor();
  await snap('home');
  await app.open('/nowhere');
  await app.control('Back to the table').waitFor();
  await snap('not-found');
});
