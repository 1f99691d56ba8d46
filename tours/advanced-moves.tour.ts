import { dabblingFighter } from '../tests/support/fighter';
import { tour } from './tour';

tour('advanced moves and what they add', async (app, snap) => {
  const id = await dabblingFighter(app, () => snap('advanced-multiclass'));
  await app.type('Forward', '9');
  await app.control('Roll Trap Expert').scrollIntoViewIfNeeded();
  await snap('advanced-sheet');
  await app.open(`/party?move=dw/hack-and-slash@${id}`);
  for (const name of [/^Roll/, 'Damage']) await app.tap(name);
  await snap('advanced-damage');
});
