import { addLine } from '../tests/support/almanac';
import { tour } from './tour';

tour('fronts', async (app, snap) => {
  await app.open('/world/fronts');
  await addLine(app, 'a new front', 'The Fen rises');
  await addLine(app, 'a danger', 'The Drowned Choir');
  await app.tap('Choose a type');
  await app.tap(/^Cult/);
  await app.tap('Roll its doom');
  await app.type('The form that its doom takes', 'The county drowns');
  await snap('front-danger');
  await app.tap('Done');
  for (const text of ['The wells turn sour', 'The dykes break']) await addLine(app, 'a portent', text);
  for (const tap of ['The wells turn sour', 'Roll a question', 'Roll one of the cast']) await app.tap(tap);
  await snap('front');
  await app.open('/world/fronts');
  await snap('fronts');
});
