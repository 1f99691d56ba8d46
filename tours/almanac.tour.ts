import { rollOntoMap } from '../tests/support/almanac';
import { addCharacter } from '../tests/support/party';
import { tour } from './tour';

tour('almanacs', async (app, snap) => {
  const region = await rollOntoMap(app, 'region-name');
  await app.open(`/world/place/${region.id}`);
  await snap('almanac-empty');
  await app.tap(/^Add place tags/);
  for (const tag of ['Temperate', 'Perilous', 'Resource']) await app.tap(tag);
  await app.type('Which resource', 'chalk');
  await snap('almanac-tags');
  await app.close();
  for (const tap of ['Roll a Discovery', 'Roll a Danger', 'Roll a Danger', 'Put the party here'])
    await app.tap(tap);
  const town = await rollOntoMap(app, 'steading');
  await app.open(`/world/place/${region.id}`);
  await snap('almanac');
  await app.open(`/world/place/${town.id}`);
  await snap('almanac-steading');
  await app.open('/party');
  await addCharacter(app, 'Hilda');
  await app.open(`/travel?to=${town.id}`);
  await app.control(/^From /).waitFor();
  await snap('almanac-journey');
  await app.tap('Kuyama');
  await app.tap('Start');
  await app.tap(/^2 Dangers/);
  await app.control('Roll one instead').waitFor();
  await snap('almanac-encounter');
  await app.close();
});
