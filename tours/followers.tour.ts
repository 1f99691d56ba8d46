import { addFoe } from '../tests/support/fight';
import { tour } from './tour';

tour('followers', async (app, snap) => {
  await app.open('/followers');
  await snap('followers-empty');
  await app.tap('Recruit');
  await app.tap(/^Roll /, app.page.getByRole('dialog'));
  await snap('followers-recruit');
  await app.close();
  await app.tap('Roll a follower');
  await app.control(/^Give /).waitFor();
  await snap('followers-sheet');
  await app.tap('Change them');
  await snap('followers-builder');
  await app.close();
  await app.tap(/^Order/);
  await app.tap(/^Roll /, app.page.getByRole('dialog'));
  await snap('followers-order');
  await app.close();
  await app.open('/party');
  await snap('followers-party');
  await app.open('/fight');
  await addFoe(app, 'Boar');
  await app.tap(app.page.getByRole('button', { name: /^Move for/ }));
  await app.tap('Do Their Thing');
  await snap('followers-in-fight');
});
