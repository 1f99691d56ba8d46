import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('monsters and treasure', async (app, snap) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/monsters/new');
  await app.type('Name', 'Bear-fly');
  await app.tap(/^Large/);
  await snap('monster-maker');
  await app.tap('Back');
  await snap('bestiary');
  await app.tap(/^Cavern Dwellers/);
  await app.tap(/^Ankheg/);
  await snap('bestiary-monster');
  await app.open('/treasure');
  await snap('treasure-empty');
  await app.tap('d12');
  for (const trait of [/^Lord/, /^Divine/, /^Planar/]) await app.tap(trait);
  await app.tap(/^Find treasure/);
  await snap('treasure');
});
