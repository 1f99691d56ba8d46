import { addLine } from '../tests/support/almanac';
import { tour } from './tour';

tour('people and threads', async (app, snap) => {
  await app.open('/people');
  await addLine(app, 'a new person', 'Marta Vole');
  await app.tap('Roll the rest');
  await app.tap('Add a tie');
  await app.type('Find by name', 'Old Corwin');
  await app.tap(/^Old Corwin/);
  await app.type('What ties them', 'Owes him forty coins');
  await app.tap('Done');
  await app.tap('Met');
  await snap('person');
  await app.open('/people');
  await snap('people');
  await app.open('/threads');
  await addLine(app, 'a new thread', 'Who poisoned the well?');
  await app.tap('Clock');
  await addLine(app, 'a new thread', 'The debt falls due');
  await app.tap(/^Tick The debt/);
  await snap('threads');
  await app.tap(/^The debt falls due/);
  await app.tap(/^Add a tie/);
  await app.tap(/^Marta Vole/);
  await app.control('Untie Marta Vole').waitFor();
  await snap('thread');
});
