import type { Page } from '@playwright/test';

/** The milliseconds from a key going down until the finished list is painted. */
export async function keystroke(page: Page, key: string): Promise<number> {
  await page.evaluate(() =>
    addEventListener('keydown', (event) => (window.pressedAt = event.timeStamp), { once: true }),
  );
  await page.keyboard.press(key);
  return page.evaluate(async () => (await whenFinished()) - pressedAt);
}
