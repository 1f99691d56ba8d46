import { expect, test } from '../support/app';

test('an address past the limit opens no screen and is not kept', async ({ app, page, site }) => {
  await app.open('/party');
  for (const start of ['/party?move=', '/party/']) {
    await page.goto(`${site.url}#${start}${'a'.repeat(8000)}`);
    await expect(page.getByText('Rushlight has no screen at this address.')).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('aaaaaaaa');
    // The second is met at a start.
    await page.goto('about:blank');
  }
});
