import { App, DEVICE } from '../tests/support/app';
import { typeIn } from '../tests/support/party';
import { copied, edit, paste } from '../tests/support/share';
import { tour } from './tour';

tour('share', async (app, snap) => {
  await app.open('/share');
  await snap('share-empty');
  await app.open('/party');
  await typeIn(app, 'Hilda', { Player: 'Ann' });
  await typeIn(app, 'Olo', { Player: 'Ann' });
  await typeIn(app, 'Grimbold', { Player: 'Ben' });
  await app.open('/share');
  await snap('share');
  const deal = await copied(app, 'Ann');
  await snap('share-send');
  await edit(app, 'Olo', 'Bond', 'Owes the miller');
  await edit(app, 'Hilda', 'Coins', '12');

  const context = await app.page
    .context()
    .browser()
    .newContext({ ...DEVICE, viewport: app.page.viewportSize() });
  const ann = new App(await context.newPage(), app.site);
  await paste(ann, deal);
  await ann.tap('Make this Ann’s device');
  await ann.page.getByRole('article').first().waitFor();
  await edit(ann, 'Olo', 'Bond', 'Fears the geese');
  await edit(ann, 'Hilda', 'XP', '2');
  await paste(app, await copied(ann, 'Hand in'));
  await app.control(/Fears the geese/).waitFor();
  await snap('share-clash');
  await context.close();
});
