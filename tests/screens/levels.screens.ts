import { tour } from '../support/tour';

tour('levels', async (app, snap) => {
  await app.open('/muster');
  await app.page.getByRole('button', { name: /^Muster/ }).tap();
  await app.tap('Party');
  for (const name of ['More', /^End of Session/, 'Yes to all']) await app.tap(name);
  await app.tap(app.control(/’s bond/).first());
  await snap('levels-session');
  await app.tap(/^End the session/);
  await app.control('Not now').waitFor();
  await snap('levels-backup');
  await app.tap('Not now');
  await app.tap(/can graduate$/);
  await app.control(/^Thief/).waitFor();
  await snap('levels-classes');
  for (const name of [/^Thief/, /^Neutral/]) await app.tap(name);
  await app.tap(app.top.locator('.levels-scores button:enabled').first());
  await snap('levels-graduation');
  await app.tap(/^Graduate/);
  await app.page.locator('dialog[open]').waitFor({ state: 'detached' });
  await app.open(`/party/${(await app.stored('career'))[0].character}`);
  await app.control('Roll Trap Expert').scrollIntoViewIfNeeded();
  await snap('levels-character');
  await app.tap('Level Up');
  await app.box('Advanced move').waitFor();
  await snap('levels-level-up');
});
