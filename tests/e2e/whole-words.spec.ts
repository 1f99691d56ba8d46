import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { loadEveryKind } from '../support/every-kind';
import { layoutFaults, waitForLayout } from '../support/layout-faults';

/** The words of buttons and of a move's bands that lie on two lines. */
async function brokenWords(page: Page) {
  await waitForLayout(page);
  return page.locator('.button, b:is(.hit, .partial, .miss)').evaluateAll((elements) =>
    elements.flatMap((element) => {
      const broken: string[] = [];
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/[\p{L}\d+]+/gu)) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
        }
      }
      return broken;
    }),
  );
}

test('words stay whole on a narrow phone and with large text', { tag: '@slow' }, async ({ app, page }) => {
  await app.open();
  const open = await loadEveryKind(app);
  const browser = await page.context().newCDPSession(page);
  const found: string[] = [];
  for (const address of [
    '/followers/$follower',
    '/tarot/$tarot-dungeon',
    '/funnel',
    '/party?move=dw/defy-danger@$character',
  ]) {
    await open(address);
    for (const [width, standard] of [
      [320, 16],
      [390, 16],
      [390, 24],
      [390, 32],
    ]) {
      await page.setViewportSize({ width, height: 844 });
      await browser.send('Page.setFontSizes', { fontSizes: { standard } });
      for (const fault of [...(await brokenWords(page)), ...(await layoutFaults(page))])
        found.push(`${address} at ${width} px, text ${standard} px: ${fault}`);
    }
  }
  expect(found).toEqual([]);
});
