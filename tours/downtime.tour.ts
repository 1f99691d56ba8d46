import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('downtime', async (app, snap) => {
  await app.open('/party');
  for (const name of ['Hilda', 'Olo']) await addCharacter(app, name);
  await app.open('/downtime');
  await app.tap(/^Recover/);
  await app.control('Rest for 1 day').waitFor();
  await snap('downtime-recover');
  await app.close();
  await app.tap(/^Carouse/);
  await app.control(/^The party pools/).waitFor();
  await snap('downtime-carouse');
  await app.close();
  await app.tap(/^Bolster/);
  await app.control('Olo', app.sheet).waitFor();
  await snap('downtime-bolster');
  await app.close();

  await app.open('/?new-steading=1');
  for (const name of ['Village', 'Make the village', 'Shop', 'Armor', 'Seek Plate', /^Roll Supply/])
    await app.tap(name);
  await app.box('Extra bonus').waitFor();
  await snap('downtime-supply');

  await app.open('/spells?spell=dw/wizard-spell-fireball');
  await app.sheet.getByRole('heading', { name: 'Fireball' }).waitFor();
  await snap('downtime-spell');
});
