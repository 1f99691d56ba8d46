import { tour } from '../support/tour';

tour('the dice tray', async (app, snap) => {
  await app.tap('Dice', app.page.getByRole('navigation'));
  await app.control('Roll').waitFor();
  await snap('tray-empty');
  for (const name of ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'Roll', 'd6', 'd6', '+1', 'Roll'])
    await app.tap(name);
  await snap('tray');
  await app.open('/dice');
  await app.tap(/^1d4\+/);
  await snap('dice');
});
