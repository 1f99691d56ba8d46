import { tour } from './tour';

tour('a level 1 character', async (app, snap) => {
  await app.open('/new-character');
  await app.tap(/^Ranger/);
  await app.tap(/^Elf/);
  await snap('new-character');
  await app.tap(/^Create/);
  await app.control(/^Animal Companion.*Species/).waitFor();
  await snap('class-sheet');
  await app.tap(/^Animal Companion.*Species/);
  await app.control('Done').waitFor();
  await snap('class-choices');
  await app.tap('Done');
  await app.tap('Self');
  await app.tap('Write a bond');
  await snap('new-bond');
});
