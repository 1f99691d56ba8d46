import { expect } from '../tests/support/app';
import { createRivalSteadings } from '../tests/support/steadings';
import { tour } from './tour';

tour('Update the world', async (app, snap) => {
  await app.open('/world/update');
  await snap('update-empty');
  await createRivalSteadings(app);
  await app.open('/party?session=1');
  await app.tap(/^End the session/);
  await app.control(/^Update the world/).waitFor();
  await snap('update-offer');
  await app.tap(/^Update the world/);
  await app.tap(/^What has happened/);
  await app.tap('Pigton');
  await snap('update-happened');
  await app.close();
  await snap('update');
  const size = app.page.viewportSize();
  await app.page.setViewportSize({ width: 320, height: 640 });
  expect(await app.page.locator('main .body').evaluate((body) => body.scrollWidth)).toBeLessThanOrEqual(320);
  await app.page.setViewportSize(size);
  await app.tap(/^Update \d/);
  await snap('update-news');
});
