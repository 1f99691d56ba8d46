import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Axe's violations on the sheet on top, or on the page. `runOnly` lists rules or tags; the default is every rule. */
export async function axeFaults(page: Page, runOnly?: string[]): Promise<string[]> {
  // The builder loads axe anew for every run, so it is used only to put axe in the page.
  if (!(await page.evaluate(() => 'axe' in window)))
    await new AxeBuilder({ page }).setLegacyMode().withRules('html-has-lang').analyze();
  return page.evaluate(async (runOnly) => {
    const options = { runOnly, resultTypes: ['violations'], selectors: false, preload: false };
    const top = document.querySelector('dialog[data-top]') ?? document;
    const { violations } = await window.axe.run(top, options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, runOnly);
}
