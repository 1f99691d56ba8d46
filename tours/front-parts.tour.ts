import { addLine } from '../tests/support/almanac';
import { tour } from './tour';

tour('the parts of a front', async (app, snap) => {
  await app.open('/world/fronts');
  await addLine(app, 'a new front', 'The Fen rises');
  await addLine(app, 'a danger', 'The Drowned Choir');
  await app.tap('Choose a type');
  await app.control(/^Cult/).waitFor();
  await snap('front-danger-type');
  await app.tap(/^Cult/);
  await app.tap('Choose a doom');
  await app.control(/^Tyranny/).waitFor();
  await snap('front-doom');
  await app.tap(/^Tyranny/);
  await app.tap('Done');

  for (const text of ['The wells turn sour', 'The dykes break']) await addLine(app, 'a portent', text);
  await app.tap('Edit The dykes break');
  await app.control('Sooner').waitFor();
  await snap('front-portent');
  await app.tap('Done');

  await addLine(app, 'a question', 'Will the miller join the choir?');
  await app.tap('Will the miller join the choir?');
  await app.box('Answer').waitFor();
  await snap('front-stake');
  await app.tap('Done');

  await addLine(app, 'a move’s name', 'Hear the hymn');
  await app.type('When it happens', 'When you hear singing under the water');
  await app.tap('+WIS');
  await app.box(/^On 10/).waitFor();
  await snap('front-custom-move');
});
