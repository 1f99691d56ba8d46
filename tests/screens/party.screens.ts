import { typeIn } from '../support/party';
import { tour } from '../support/tour';

tour('the party', async (app, snap) => {
  await app.open('/party');
  await app.control('Type someone in').waitFor();
  await snap('party-empty');
  await app.tap('Add someone');
  await snap('party-add');
  await app.close();
  for (const name of ['Hilda', 'Olo', 'Grimbold', 'Sibley'])
    await typeIn(app, name, { Player: 'Ann', Occupation: 'Crofter' });
  await typeIn(app, 'Mule', { 'Rations a day': '2' }, true);
  await app.type('Rations in stock', '19');
  await app.tap(app.control(/^Wound /).first());
  await app.tap(app.control(/^Roll DEX/).nth(1));
  await snap('party');
  await app.tap(/mouths$/);
  await snap('party-food');
  await app.close();
  await app.tap('Parties');
  await snap('party-parties');
  await app.close();
  await app.tap(app.page.locator('article a').first());
  await app.tap('Dwarf');
  await app.type('New item', 'Hard cheese');
  await app.tap('Add');
  await app.tap('Rations');
  await snap('party-item');
  await app.close();
  await app.page.locator('article').scrollIntoViewIfNeeded();
  await snap('party-character');
  await app.tap('Back');
  await typeIn(app, 'Hungry ogre', { 'Rations a day': '60' }, true);
  await app.tap('Eat');
  await snap('party-short');
});
