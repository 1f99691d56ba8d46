import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('shop', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda');
  await addCharacter(app, 'Olo');
  await app.tap(/^Hilda/);
  await app.type('Coins', '70');
  await app.tap('Go shopping');
  await app.tap('Buy Poultices and Herbs');
  await snap('shop');
  await app.tap('Armor');
  await app.tap('Buy Scale Mail');
  await app.tap('Buy Shield');
  await snap('shop-short');
  await app.close();
  await app.tap(/^Hilda: /);
  await app.tap('Use Poultices and Herbs');
  await snap('shop-use');
  await app.open('/camp');
  await snap('camp');
  await app.tap(/^Downtime/);
  await snap('downtime');
});
