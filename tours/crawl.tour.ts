import { tour } from './tour';

tour('the crawl', async (app, snap) => {
  await app.open('/deal');
  await app.type('Rooms', '21');
  await app.tap('Deal');
  await app.tap(/^IX · Dining room(, reversed)?$/);
  await app.tap('Enter');
  await snap('crawl');
  await app.tap('Meatgrinder');
  await app.tap('Light a torch');
  await snap('crawl-meatgrinder');
});
