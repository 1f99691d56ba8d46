import { tour } from './tour';

tour('own tables', async (app, snap) => {
  await app.open('/tables');
  await snap('tables-empty');
  await app.type('Paste a table', 'Ann,smith\nBo,cook\nCy,thief');
  await snap('tables-header');
  await app.type('Paste a table', 'd8 Weather\n1-3 Drizzle\n3-4 Fog\n5-6 Hail of [[2d6]] stones');
  await snap('tables-preview');
  await app.tap('Add table');
  await app.tap('Edit');
  await app.tap('Use d6');
  await snap('tables-editor');
  await app.tap(/^5–6/);
  await snap('tables-row');
  await app.tap('Link a table in Result');
  await snap('tables-link');
});
