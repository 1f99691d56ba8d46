import { App, DEVICE } from '../tests/support/app';
import { addCharacter } from '../tests/support/party';
import { copyParcel, editCharacter, pasteParcel } from '../tests/support/share';
import { tour } from './tour';

tour('share', async (app, snap) => {
  await app.open('/share');
  await snap('share-empty');
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Player: 'Ann', Constitution: '16' });
  await addCharacter(app, 'Olo', { Player: 'Ann' });
  await addCharacter(app, 'Grimbold', { Player: 'Ben' });
  await app.open('/share');
  await snap('share');
  await app.tap(/^My other device/);
  await app.control('Send the whole campaign').waitFor();
  await snap('share-other-device');
  await app.close();
  await app.open('/clashes');
  await snap('clashes-empty');
  const parcel = await copyParcel(app, 'Ann');
  await snap('share-send');
  await editCharacter(app, 'Olo', 'Bond', 'Owes the miller');
  await editCharacter(app, 'Hilda', 'Coins', '12');
  await app.open('/party');
  await app.tap('Wound Hilda, 4 of 4 HP');

  const context = await app.page
    .context()
    .browser()
    .newContext({ ...DEVICE, viewport: app.page.viewportSize() });
  const ann = new App(await context.newPage(), app.site);
  await pasteParcel(ann, parcel);
  await ann.tap('Make this Ann’s device');
  await ann.tap('Wound Hilda, 4 of 4 HP');
  await editCharacter(ann, 'Hilda', 'Coins', '12');
  await editCharacter(ann, 'Olo', 'Bond', 'Fears the geese');
  await editCharacter(ann, 'Hilda', 'XP', '2');
  await pasteParcel(app, await copyParcel(ann, 'Hand in'));
  await context.close();
  await app.control('Accept').waitFor();
  await snap('share-preview');
  await app.tap('Accept');
  await app.control(/Fears the geese/).waitFor();
  await snap('clashes');
  await app.open('/share');
  await app.control(/to settle/).waitFor();
  await snap('share-waiting');
  await app.open('/journal');
  await snap('journal-handed-in');
});
