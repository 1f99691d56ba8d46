import { tour } from './tour';

tour('the tarot deal', async (app, snap) => {
  await app.open('/dungeons');
  await app.page.getByText('Nothing below').waitFor();
  await snap('dungeons-empty');
  await app.tap('Deal');
  await app.control('9 rooms').waitFor();
  await snap('deal');
  await app.tap('Deal');
  await app.tap(app.page.locator('.tarot-room').nth(4));
  await snap('tarot');
  await app.tap('More');
  await snap('tarot-menu');
  await app.tap(/^Deal another/);
  await app.tap('21 rooms');
  await app.tap('Deal');
  await app.tap(/^XIV · Domed pool(, reversed)?$/);
  await snap('tarot-21');
  await app.tap('More');
  await app.tap('Rename');
  await app.box('Name').waitFor();
  await snap('tarot-rename');
  await app.close();
  await app.tap('Back');
  await app.page.locator('.row.feature').first().waitFor();
  await snap('dungeons');
});
