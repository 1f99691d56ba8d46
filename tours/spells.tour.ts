import { addWizard, chooseSpells, rollBand } from '../tests/support/spells';
import { tour } from './tour';

tour('spells', async (app, snap) => {
  await app.open('/spells');
  await snap('spells-list');
  await addWizard(app);
  await app.tap('Choose 4 spells');
  await snap('spells-choices');
  await chooseSpells(app);
  await app.tap('Done');
  await app.tap('Prepare Spells for Avon');
  await app.tap(/^Magic Missile/);
  await app.tap(/^Telepathy/);
  await snap('spells-prepare');
  await app.tap(/^Prepare Spells/);
  await app.tap('Cast Telepathy');
  await rollBand(app, /^7–9/);
  await snap('spells-cast');
  await app.tap('Maintain Telepathy');
  await app.tap('Forget the spell');
  await app.close();
  await app.tap('Put the result away');
  await app.control('All spells').scrollIntoViewIfNeeded();
  await snap('spells-panel');
});
