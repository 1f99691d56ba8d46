import { expect } from '../tests/support/app';
import { choosePicture, paintJpeg } from '../tests/support/pictures';
import { tour } from './tour';

tour('handouts', async (app, snap) => {
  const picture = await paintJpeg(app);
  await app.open('/handouts');
  await choosePicture(app, picture);
  await app.type('Title', 'The miller’s chart');
  await app.type('Text', 'Come by the old ford, after dark. Bring no torches.');
  await snap('handout');
  await app.tap('Show');
  await app.control('Leave').waitFor();
  await snap('handout-shown');
  await app.tap('Leave');
  await app.tap('I am the GM: show everything');
  await app.open('/handouts');
  await snap('handouts');
  await app.open('/world?picture=1');
  await choosePicture(app, picture);
  await app.control('Fill the map').waitFor();
  await snap('map-picture');
  await choosePicture(app, await paintJpeg(app, 60, 60), 'Replace the picture');
  await expect.poll(() => app.stored('map-picture')).toMatchObject([{ picture: { width: 60 } }]);
  await app.tap('Remove the picture');
  await app.open('/settings');
  await app.tap(/^Erase unused pictures/);
  await snap('unused-pictures');
});
