import { choosePicture, paintJpeg } from '../tests/support/pictures';
import { tour } from './tour';

tour('an own dungeon', async (app, snap) => {
  await app.open('/draw');
  await app.type('Name', 'The Salt Cellars');
  await snap('own-dungeon-start');
  await app.tap('Blank map');
  for (let room = 0; room < 5; room++) await app.tap('Add a room');
  await app.type('Room name', 'Brine well');
  await app.tap(/^Roll an area/);
  await app.type('Notes', 'The rope is **rotten**: 1d6 damage.');
  await snap('own-dungeon-edit');
  await app.tap('Add an encounter');
  await app.page.getByLabel('Add a creature').fill('Goblin');
  await app.page.keyboard.press('Enter');
  await snap('encounter');
  await app.tap('Done', app.top);
  await app.tap('Done');
  await app.tap('5 · Brine well');
  await app.tap('Enter');
  await snap('own-dungeon-crawl');
});

tour('a dungeon drawn over a picture', async (app, snap) => {
  await app.open('/draw');
  await choosePicture(app, await paintJpeg(app));
  await app.tap('The map’s picture');
  await app.control(/^Show players the whole picture/).waitFor();
  await snap('own-dungeon-picture');
});
