import { tour } from './tour';

tour('starting a world', async (app, snap) => {
  await app.open('/world');
  for (const world of [1, 2, 3]) {
    await app.tap('Roll a world');
    await snap(`founding-world-${world}`);
    await app.undo();
  }
  await app.tap('Draw it together');
  await app.tap('Next step');
  await app.tap('Next step');
  await snap('founding-guide');
  await app.tap('Next step');
  await app.tap('Home');
  await snap('founding-tale');
  await app.close();
  await app.open('/world/village');
  await snap('village-empty');
  await app.tap('Roll the village');
  await snap('village');
  await app.tap('Generate its map');
  await app.page.waitForURL(/map=/);
  await snap('village-map');
});
