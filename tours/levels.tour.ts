import { tour } from './tour';

tour('linked levels', async (app, snap) => {
  const link = () => app.tap('Link to another level');
  await app.open('/levels');
  await snap('levels-empty');
  await app.open('/deal');
  await app.tap('Deal');
  await link();
  await app.tap('The City Going up');
  await link();
  await snap('link-sheet');
  await app.tap('Deal a new level');
  await app.tap(/Stairs down/);
  await link();
  await app.tap('Shaft');
  await app.tap('The Ossuary');
  await link();
  await app.tap('Ramp');
  await app.tap('Up');
  await app.tap(/ rooms$/);
  await snap('link-rooms');
  await app.tap(app.top.getByRole('region', { name: 'On the edge' }).getByRole('button').last());
  await app.control('Link to another level').scrollIntoViewIfNeeded();
  await snap('room-links');
  await app.open('/levels');
  await snap('levels');
});
