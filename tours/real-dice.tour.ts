import { tour } from './tour';

tour('real dice and cards', async (app, snap) => {
  for (const [notation, name] of [
    ['2d6+1', 'move'],
    ['d20', 'd20'],
    ['d100', 'percentile'],
  ]) {
    await app.open('/dice');
    await app.box('Roll').fill(notation);
    await app.tap('I rolled…');
    await app.control('Take back').waitFor();
    await snap(`real-${name}`);
    await app.close();
  }
  await app.open('/deal');
  await app.tap('I drew…');
  await app.control('Take back').waitFor();
  for (const key of ['XIII Death', 'Reversed']) await app.tap(key);
  await snap('real-cards');
  // Escape, which the audit closes with, leaves the keypad open while anything is entered.
  for (const _ of ['way up', 'card']) await app.tap('Take back');
});
