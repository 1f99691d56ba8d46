import { App, expect } from '../tests/support/app';
import { tour } from './tour';

tour('display', async (app, snap) => {
  await app.open('/display');
  await snap('display');

  const gm = await new App(await app.page.context().newPage(), app.site).open();
  await gm.tap(/^Explore a sample/);
  await gm.control(/rooms seen/).waitFor();
  await gm.open('/link');
  for (const [subject, title] of [
    ['Party', 'The party'],
    ['Dungeon', 'The way so far'],
  ]) {
    await gm.tap(subject, gm.page.getByRole('group', { name: 'The display shows' }));
    await expect(app.page.locator('h1')).toHaveText(title);
    await snap(`display-${subject.toLowerCase()}`);
  }
});
