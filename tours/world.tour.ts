import { drawSampleMap } from '../tests/support/map';
import { tour } from './tour';

tour('the map', async (app, snap) => {
  await app.open('/world');
  await snap('world-empty');
  await drawSampleMap(app);
  await snap('world');
  await app.tap('Add');
  await snap('world-add');
  await app.close();
  await app.tap('More');
  await app.tap('Hex grid');
  await app.close();
  await app.tap('List');
  await snap('world-list');
  await app.tap(/^Mirkholt/);
  await snap('world-chosen');
  await app.open('/world/main/print');
  await snap('world-print');
  await app.open('/world/main/players');
  await snap('world-players');
});
