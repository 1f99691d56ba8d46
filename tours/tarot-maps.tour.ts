import { tour } from './tour';

tour('editing, inking and showing a dungeon', async (app, snap) => {
  const fromMenu = async (row: RegExp) => {
    await app.tap('More');
    await app.tap(row);
  };
  await app.open('/deal');
  await snap('deal-spreads');
  await app.tap('14 rooms');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap('Enter');
  for (let step = 0; step < 2; step++) await app.tap(app.control(/^Go to /).last());
  await snap('tarot-room');
  if (await app.control('More map').isVisible()) {
    await app.tap('More map');
    await snap('tarot-cards');
  }
  await fromMenu(/^Edit the map/);
  await app.control('Done').waitFor();
  await snap('tarot-edit');
  await app.tap('Done');
  await fromMenu(/ink/i);
  if (await app.page.getByRole('dialog').count()) await app.close();
  await snap('tarot-inked');
  await app.tap('Show players');
  await app.control('Leave').waitFor();
  await snap('tarot-players');
});
