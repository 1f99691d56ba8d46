import { tour } from './tour';

tour('hazards', async (app, snap) => {
  await app.open('/muster');
  await app.tap(app.page.getByRole('button', { name: /^Muster/ }));
  await app.tap('Party');
  await app.tap('More');
  await app.tap(/^Hazards ?Lights/);
  await app.control('Lantern').waitFor();
  await snap('hazards-empty');
  await app.tap(app.top.locator('.hazards-who button').nth(1));
  for (const step of ['Fear', 'Poison', 'Hour', 'Lantern']) await app.tap(step);
  await app.control('Put out').scrollIntoViewIfNeeded();
  await snap('hazards');
  await app.tap(/: Poisoned ?d/);
  await snap('hazards-edit');
  await app.open('/');
  await app.control(/^Hazards: /).waitFor();
  await snap('hazards-home');
});
