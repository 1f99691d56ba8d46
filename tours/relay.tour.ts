import { tour } from './tour';

tour('relay', async (app, snap) => {
  await app.open('/link');
  await app.tap(/^Use a relay/);
  await app.type('Broker’s address', 'mqtt://localhost');
  await app.tap('Turn the relay on');
  await app.top.getByRole('alert').waitFor();
  await snap('relay');
});
