import { App, DEVICE } from '../tests/support/app';
import { addCharacter } from '../tests/support/party';
import { copyParcel, pasteParcel } from '../tests/support/share';
import { tour } from './tour';

tour('a player’s device', async (app, snap) => {
  await snap('player-offer');
  await app.tap(/^I am a player/);
  await app.control('Muster my own').waitFor();
  await snap('player-empty');
  await app.tap('Muster my own');
  await app.type('Your name', 'Ann');
  await snap('player-muster');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap('To the party');
  await app.page.locator('.party-who').first().waitFor();
  await snap('player-home');
});

tour('a linked player’s device', async (app, snap) => {
  const context = await app.page.context().browser().newContext(DEVICE);
  const gm = new App(await context.newPage(), app.site);
  await gm.open('/party');
  await addCharacter(gm, 'Hilda', { Player: 'Ann' });
  await addCharacter(gm, 'Olo', { Player: 'Bob' });
  await gm.tap('More');
  await gm.tap(/^Hazards ?Lights/);
  await gm.tap('Lantern');
  await gm.open('/followers');
  await gm.tap('Roll a follower');
  await gm.control(/^Give /).waitFor();
  await pasteParcel(app, await copyParcel(gm, 'Ann'));
  await context.close();
  await app.tap('Make this Ann’s device');
  await app.control(/Loyalty/).scrollIntoViewIfNeeded();
  await snap('player-linked');
  await app.tap(/Loyalty/);
  await app.top
    .getByText(/Lantern/)
    .first()
    .waitFor();
  await snap('player-follower');
  await app.close();
  await app.tap(app.page.locator('.party-who').first());
  await app.box('Shared notes').scrollIntoViewIfNeeded();
  await snap('player-notes');
  await app.open('/journal');
  await app.box('New note').fill('We owe the miller');
  await app.tap('Add note');
  await snap('player-journal');
});
