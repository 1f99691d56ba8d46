import { App, DEVICE } from '../tests/support/app';
import { addCharacter } from '../tests/support/party';
import { copyParcel, editCharacter, pasteParcel } from '../tests/support/share';
import { tour } from './tour';

tour('share', async (app, snap) => {
  await app.open('/share');
  await snap('share-empty');
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Player: 'Ann' });
  await addCharacter(app, 'Olo', { Player: 'Ann' });
  await addCharacter(app, 'Grimbold', { Player: 'Ben' });
  await app.open('/share');
  await snap('share');
  const deal = await copyParcel(app, 'Ann');
  await snap('share-send');
  await editCharacter(app, 'Olo', 'Bond', 'Owes the miller');
  await editCharacter(app, 'Hilda', 'Coins', '12');

  const context = await app.page
    .context()
    .browser()
    .newContext({ ...DEVICE, viewport: app.page.viewportSize() });
  const ann = new App(await context.newPage(), app.site);
  await pasteParcel(ann, deal);
  await ann.tap('Make this Ann’s device');
  await ann.page.getByRole('article').first().waitFor();
  await editCharacter(ann, 'Olo', 'Bond', 'Fears the geese');
  await editCharacter(ann, 'Hilda', 'XP', '2');
  await pasteParcel(app, await copyParcel(ann, 'Hand in'));
  await app.control(/Fears the geese/).waitFor();
  await snap('share-clash');
  await context.close();
});
