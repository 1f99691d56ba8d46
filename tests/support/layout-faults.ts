import type { Page } from '@playwright/test';

export const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"], [role=button]';

/** Waits for lazy parts, fonts and the redraw after a resize. */
export async function waitForLayout(page: Page) {
  await page.evaluate(async () => {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector('.loading') || document.fonts.status === 'loading');
  });
}

/**
 * What is wrong with the layout of the sheet on top, or of the page: controls under 44 px or out of reach,
 * sideways scroll, and text that is cut off with no ellipsis. What lies on a map pans and zooms, so it is left out.
 */
export function layoutFaults(page: Page) {
  return page.evaluate((controls) => {
    const top = document.querySelector('dialog[data-top]') ?? document.body;
    const found = new Set<string>();
    const tag = (element: Element) => [element.localName, ...element.classList].join('.');
    const report = (element: Element, fault: string) => {
      const words = (element.getAttribute('aria-label') ?? element.textContent).trim().slice(0, 30);
      found.add(`${fault}: ${tag(element.parentElement ?? element)} > ${tag(element)} “${words}”`);
    };
    const shown = (element: Element) =>
      !element.closest('.map-sheet, .unseen') && element.checkVisibility({ visibilityProperty: true });
    const shortens = (element: Element) => {
      const { textOverflow, webkitLineClamp } = getComputedStyle(element);
      return textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
    };
    const wordsOutside = (element: Element, slack: number, box = element.getBoundingClientRect()): boolean =>
      !shortens(element) &&
      [...element.childNodes].some((node) => {
        if (node instanceof Element) return shown(node) && wordsOutside(node, slack, box);
        const range = new Range();
        range.selectNode(node);
        const { right, bottom } = range.getBoundingClientRect();
        return Math.max(right - box.right, bottom - box.bottom) > slack;
      });
    const all = [document.documentElement, top, ...top.querySelectorAll('*:not(svg *)')].filter(shown);
    const scrolled = all.map((element) => [element, element.scrollLeft, element.scrollTop] as const);

    for (const element of all) {
      const style = getComputedStyle(element);
      if (element.matches('input, textarea, svg, .map')) continue;
      const wide = element.scrollWidth > element.clientWidth + 1;
      const scrolls = /auto|scroll/.test(style.overflowY + style.overflowX) || element.matches('html');
      if (scrolls && wide) report(element, 'scrolls sideways');
      const em = Number.parseFloat(style.fontSize);
      if (scrolls && element.clientHeight < Math.min(2 * em, element.scrollHeight - em))
        report(element, 'is too short to read');
      const word = [...element.childNodes].some(
        (node) => node instanceof Text && /\p{L}{5}/u.test(node.data),
      );
      if (word && element.getBoundingClientRect().width < 1.8 * em) report(element, 'is squeezed');
      if (scrolls || style.display === 'inline') continue;
      // Letters may reach a little outside a tight line.
      const slack = em / 3;
      const over = Math.max(
        element.scrollWidth - element.clientWidth,
        element.scrollHeight - element.clientHeight,
      );
      if (over <= slack || !wordsOutside(element, slack)) continue;
      if (style.overflow !== 'visible') report(element, 'is cut off');
      else if (element.matches(controls)) report(element, 'spills its words');
    }

    const notice = top.querySelector('.notice');
    for (const control of all.filter((element) => element.matches(controls))) {
      // A link inside a sentence is as tall as its line.
      if (control.matches('a') && getComputedStyle(control).display === 'inline') continue;
      const target = control.closest('label') ?? control;
      const size = target.getBoundingClientRect();
      if (Math.min(size.width, size.height) < 43.5) report(control, 'is under 44 px');
      if (control.matches(':disabled, [tabindex="0"]')) continue;
      const reached = () => {
        const { x, y, width, height } = target.getBoundingClientRect();
        // A note's links lie on its box, and a tap beside one reaches the box.
        const hits = document
          .elementsFromPoint(x + width / 2, y + height / 2)
          .filter((hit) => !hit.matches('.note-link'));
        return target.contains(
          hits.find((hit) => notice?.contains(target) || !notice?.contains(hit)) ?? null,
        );
      };
      if (reached()) continue;
      target.scrollIntoView({ block: 'center' });
      // A script can scroll what a finger cannot.
      let forced = false;
      for (let pane = target.parentElement; pane; pane = pane.parentElement) {
        if (pane.scrollTop === 0 || getComputedStyle(pane).overflowY !== 'hidden') continue;
        pane.scrollTop = 0;
        forced = true;
      }
      if (!reached()) report(control, forced ? 'is hidden' : 'is covered');
    }
    for (const [element, left, down] of scrolled)
      if (element.scrollLeft !== left || element.scrollTop !== down) element.scrollTo(left, down);
    return [...found];
  }, CONTROLS);
}
