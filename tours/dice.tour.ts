import { tour } from './tour';

tour('the dice tray', async (app, snap) => {
  await app.tap('Dice', app.page.getByRole('navigation'));
  await app.control('Roll').waitFor();
  await snap('tray-empty');
  for (const name of ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'Roll', 'd6', 'd6', '+1', 'Roll'])
    await app.tap(name);
  await snap('tray');
  await app.tap('Saved');
  await snap('tray-saved-empty');
  for (const [add, name] of [
    ['Add a favourite', 'Hack and slash'],
    ['Add a usage die', 'Torches'],
  ]) {
    await app.tap(add);
    await app.type('Name', name);
    await snap(`tray-new-${add.split(' ')[2]}`);
    await app.tap('Add');
  }
  await app.tap(/^Torches/);
  await snap('tray-saved');
  await app.tap('Options');
  await snap('tray-options');
  await app.open('/dice');
  await app.tap('Cards');
  for (const deck of [0, 1, 1, 1]) await app.tap(app.control('Draw').nth(deck));
  await snap('tray-cards');
  await app.tap('Discard pile, 3');
  await snap('tray-discards');
  await app.close();
  await app.tap('Past');
  await app.tap(/^1d4\+/);
  await snap('dice');
});
