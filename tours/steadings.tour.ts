import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('steadings', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda');
  await app.open('/?new-steading=1');
  await snap('steadings-new');
  await app.tap('Keep');
  await snap('steadings-chosen');
  await app.tap('Make the keep');
  await app.control('Raise Prosperity').waitFor();
  await snap('steadings-page');
  await app.tap('Buy rations');
  await snap('steadings-rations');
  await app.close();
  await app.tap('Add a steading tag');
  await snap('steadings-tags');
  await app.tap(/^Enmity/);
  await snap('steadings-tag');
  await app.tap('Done');
  await snap('steadings-links');
});
