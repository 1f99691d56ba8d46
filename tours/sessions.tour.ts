import { tour } from './tour';

tour('sessions', async (app, snap) => {
  await app.tap(/^Explore a sample/);
  await app.tap(/^Last time/);
  await app.box('Prep notes').waitFor();
  await snap('sessions');
  await app.tap(/^Session 1/);
  await app.control('Edit Met Old Bram').waitFor();
  await snap('recap');
  await app.tap('Edit Met Old Bram');
  await app.control(/^Secret/).waitFor();
  await snap('recap-line');
  await app.close();
  await app.tap('For the players');
  await app.tap(/^Give to the players/);
  await snap('recap-players');
  await app.open('/recaps');
  await app.page.getByRole('article').waitFor();
  await snap('recaps');
});
