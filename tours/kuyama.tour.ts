import { pickRow } from '../tests/support/kuyama';
import { addTravellers } from '../tests/support/travel';
import { tour } from './tour';

tour('Kuyama travel', async (app, snap) => {
  await addTravellers(app, 3);
  await app.tap('Kuyama');
  await app.type('Where to', 'Tule Landing');
  await snap('kuyama-setup');
  await app.tap('Start');
  await app.tap('Roll the day');
  await app.tap('Navigate: fail');
  await pickRow(app, 'Deprivation', /tainted/);
  await snap('kuyama-lost');
  await app.tap('Olo: The quakes');
  await app.tap('Make camp');
  await snap('kuyama-morning');
  await app.tap(/^On foot/);
  await snap('kuyama-way');
});
