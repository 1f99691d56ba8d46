import type { CDPSession, Page } from '@playwright/test';
import { LAPTOP, PHONE, TABLET } from '../support/app';
import { axeFaults } from '../support/axe';
import { layoutFaults, waitForLayout } from '../support/layout-faults';
import { keyboardFaults } from './keyboard';

const NARROW = { width: 320, height: 640 };

// Axe is slow, so all its rules run once on the phone's layout and once on the wide one, and contrast in the
// other theme. A theme changes only colours, so the layout is measured once at each size. With large text a
// tablet has no side panes.
const VIEWS = [
  { size: NARROW, theme: 'dark', checks: [layoutFaults, allRules, keyboardFaults] },
  { size: NARROW, theme: 'dark', text: '200%', checks: [layoutFaults] },
  { size: PHONE, theme: 'light', checks: [layoutFaults, contrast] },
  { size: PHONE, theme: 'dark', text: '200%', checks: [layoutFaults] },
  { size: LAPTOP, theme: 'light', checks: [layoutFaults, allRules, keyboardFaults] },
  { size: LAPTOP, theme: 'dark', checks: [contrast] },
  { size: TABLET, theme: 'dark', text: '200%', checks: [layoutFaults] },
];

function allRules(page: Page): Promise<string[]> {
  return axeFaults(page);
}

function contrast(page: Page): Promise<string[]> {
  return axeFaults(page, ['color-contrast', 'link-in-text-block']);
}

const sessions = new WeakMap<Page, CDPSession>();

async function setView(page: Page, size: typeof PHONE, theme: string, text = '100%') {
  // The browser's own setting, which lasts as long as its session.
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions
    .get(page)
    .send('Page.setFontSizes', { fontSizes: { standard: (16 * Number.parseInt(text, 10)) / 100 } });
  await page.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), theme);
  if (page.viewportSize().width !== size.width) await page.setViewportSize(size);
  await waitForLayout(page);
}

/** Checks what is on screen at each size, in both themes and with large text, and leaves it as it was. */
export async function audit(page: Page) {
  const size = page.viewportSize();
  const theme = await page.locator('html').getAttribute('data-theme');
  const found: string[] = [];
  for (const view of VIEWS) {
    await setView(page, view.size, view.theme, view.text);
    for (const check of view.checks)
      for (const fault of await check(page))
        found.push(`${view.size.width} ${view.text ?? view.theme}: ${fault}`);
  }
  await setView(page, size, theme);
  return found;
}
