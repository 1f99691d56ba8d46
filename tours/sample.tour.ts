import { tour } from './tour';

tour('the sample campaign', async (app, snap) => {
  await app.tap(/^Explore a sample/);
  await app.control(/rooms seen/).waitFor();
  await app.workerReady();
  await snap('sample-home');
  const [dungeon] = await app.stored('tarot-dungeon');
  for (const route of ['party', `tarot/${dungeon.id}`, 'travel', 'world']) {
    await app.open(`/${route}`);
    await snap(`sample-${route.split('/')[0]}`);
  }
});
