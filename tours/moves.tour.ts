import { enableOptionalRules, replaceWithRealRoll } from '../tests/support/moves';
import { tour } from './tour';

tour('moves', async (app, snap) => {
  await app.open('/muster');
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  await app.tap('Party');
  await enableOptionalRules(app);
  await snap('moves-options');
  await app.close();
  await app.tap(app.control(/^Roll CON/).first());
  await replaceWithRealRoll(app, /^10\+/);
  await app.tap('Hold 3');
  await app.tap(app.control(/^Roll STR/).first());
  await replaceWithRealRoll(app, /^10\+/);
  await app.tap(app.control(/^Grant /).first());
  await app.tap(app.control(/^Spend a boon/).first());
  await snap('moves-result');
  await app.tap(app.control(/^10\+/).first());
  await snap('moves-whole');
  await app.tap(/^Defy Danger/);
  await app.tap(app.page.locator('dialog[open]').last().getByRole('button', { name: /^Roll/ }));
  await snap('moves-sheet');
  await app.close();
  await app.close();
  await app.tap(/: Hold 3$/);
  await snap('moves-standing');
  await app.close();
  for (const band of [/^6−/, /^10\+/]) {
    await app.tap(app.control(/^Roll WIS/).first());
    await replaceWithRealRoll(app, band);
  }
  await snap('moves-waiting');
  await app.tap(/earlier result/);
  await snap('moves-earlier');
  await app.close();
  await app.tap('Table');
  await app.tap('Rules');
  await app.control(/^Volley/).waitFor();
  await snap('moves-rules');
});
