import { tour } from './tour';

tour('realms', async (app, snap) => {
  await app.open('/deal');
  await app.tap('The Hive Abbey');
  await snap('realm-choice');
  await app.tap('Realms');
  await app.control('Start from blank').waitFor();
  await snap('realms');
  await app.tap(/^The Hive Abbey/);
  await app.tap('Copy and edit');
  await app.page.getByLabel('Introduction').waitFor();
  await snap('realm');
  await app.tap(/^I · Porter/);
  await snap('realm-room');
});
