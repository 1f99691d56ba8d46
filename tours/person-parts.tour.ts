import { addLine } from '../tests/support/almanac';
import { tour } from './tour';

tour('the parts of a person', async (app, snap) => {
  await app.open('/?new-steading=1');
  await app.type('Name', 'Pigton');
  for (const name of ['Village', 'Make the village']) await app.tap(name);
  await app.control('Add a steading tag').waitFor();
  await app.open('/people');
  await addLine(app, 'a new person', 'Marta Vole');

  await app.tap('Choose a home');
  await app.control(/^Pigton/, app.sheet).waitFor();
  await snap('person-home');
  await app.close();
  await app.tap('Roll their instinct');
  await app.tap('Pick their instinct');
  await app.control('Roll again').waitFor();
  await snap('person-line');
  await app.close();
  await app.tap('Make a foe');
  await app.control(/^Anyone/).waitFor();
  await snap('person-fights-as');
  await app.close();

  await app.tap('Add a tie');
  await app.type('Find by name', 'Pig');
  await app.control(/^Pigton/, app.sheet).waitFor();
  await snap('person-tie-to');
  await app.tap(/^Pigton/, app.sheet);
  await app.type('What ties them', 'Banished for poaching');
  await snap('person-tie');
  await app.close();

  await app.open('/threads');
  await addLine(app, 'a new thread', 'Who poisoned the well?');
  await app.tap(/^Who poisoned/);
  await app.tap(/^Add a tie/);
  await app.control(/^Marta Vole/, app.sheet).waitFor();
  await snap('thread-tie-to');
});
