import { loadEveryKind, MINOR_SCREENS } from '../tests/support/every-kind';
import { tour } from './tour';

tour('screens that no other tour stops at', async (app, snap) => {
  const open = await loadEveryKind(app);
  for (const [name, address] of Object.entries(MINOR_SCREENS)) {
    await open(address);
    await snap(`minor-${name}`);
    if (address.includes('?')) await app.close();
  }

  const editLine = async (name: string) => {
    await app.tap(app.top.locator('.tree-line > .row-body').first());
    await snap(`minor-${name}-line`);
    await app.close();
  };
  await open(MINOR_SCREENS['depths-find']);
  await editLine('depths');
  await open('/treasure');
  await app.tap(/^Find treasure/);
  await app.tap(app.top.locator('.treasure-finds .row-body').first());
  await snap('minor-treasure');
  await editLine('treasure');
  for (const [name, address] of Object.entries({ fates: '/fates/', table: '/party?table=' })) {
    await open(`${address}wilds/discovery`);
    await app.tap(app.top.locator('.dock .main'));
    await editLine(name);
  }

  await open('/travel?route=1');
  await app.tap(app.top.locator('.dock .danger'));
  await app.box('Where to').waitFor();
  await open('/travel?end=to');
  await snap('minor-journey-end');
});
