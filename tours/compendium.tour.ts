import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('compendium classes', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  const [{ id }] = await app.stored('character');
  await app.open(`/party/${id}`);
  for (const name of ['Compendium classes', 'Hunter', 'Take Track', 'Take Stalk', 'Take Shoot to Kill'])
    await app.tap(name);
  await snap('compendium-classes');
  await app.close();
  await app.type('Quarry', 'The white stag');
  await app.tap(app.page.getByRole('checkbox', { name: /^Stalk/ }));
  await snap('compendium-taken');
  await app.open(`/party?move=dw/volley@${id}`);
  await app.tap(/^Shoot to Kill/);
  await app.tap(/^Roll/, app.sheet);
  await snap('compendium-roll');
});
