import { scribble } from '../support/party';
import { tour } from '../support/tour';

tour('sixteen villagers and a death', async (app, snap) => {
  await app.open('/muster');
  await app.tap(/each: more$/i);
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  await app.tap('Party');
  await app.tap('Show everyone at once');
  const wound = app.page.locator('.party-tile').first().locator('.party-hp');
  while (await wound.count()) await app.tap(wound);
  await app.tap('Pick a victim');
  await snap('death-sixteen');
  await app.tap(/^Loot /);
  await app.type('Cause of death', 'Trampled by his own goats');
  await snap('death-body');
  await app.tap('Leave the body');
  await app.tap(app.page.locator('.party-tile .party-who').first());
  await snap('death-unfolded');
  await app.tap(app.page.locator('article a'));
  await app.tap('Draw a portrait');
  await scribble(app);
  await snap('death-portrait');
  await app.tap('Done');
  await snap('death-sheet');
  await app.open('/party/graveyard');
  await app.tap('Villager bank');
  await snap('death-bank');
});
