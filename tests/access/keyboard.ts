import type { Page } from '@playwright/test';
import { CONTROLS } from '../support/layout-faults';

/** From the next load on, notes what listens for clicks, and each sheet that fails to take focus or give it back. */
export function watchFocus(page: Page) {
  return page.addInitScript(() => {
    const clickable = new WeakSet<EventTarget>();
    const focusFaults: string[] = [];
    Object.assign(window, { clickable, focusFaults });
    const { addEventListener } = EventTarget.prototype;
    Element.prototype.addEventListener = function (type, listener, options) {
      if (type === 'click' && options !== true && !options?.capture) clickable.add(this);
      addEventListener.call(this, type, listener, options);
    };
    const seen = new WeakSet<Element>();
    // A sheet is shown in one of these ways, and again in the other whenever the layout changes.
    for (const method of ['showModal', 'showPopover']) {
      const show = HTMLDialogElement.prototype[method];
      HTMLDialogElement.prototype[method] = function () {
        const opener = document.activeElement;
        const title = this.querySelector('h2')?.textContent;
        show.call(this);
        if (seen.has(this)) return;
        seen.add(this);
        if (!this.contains(document.activeElement)) focusFaults.push(`“${title}” does not take focus`);
        this.addEventListener('cancel', () =>
          Object.assign(window, { escaped: { sheet: this, opener, title } }),
        );
      };
    }
  });
}

/** Closes the sheet on top with Escape, and says what went wrong. */
export async function escapeFaults(page: Page) {
  await page.evaluate(() => Object.assign(window, { escaped: undefined }));
  await page.keyboard.press('Escape');
  const closed = page.waitForFunction(() => window.escaped && !window.escaped.sheet.open, null, {
    timeout: 5000,
  });
  if (!(await closed.catch(() => false))) return ['Escape does not close the sheet'];
  return page.evaluate(() => {
    const { opener, title } = window.escaped;
    const canTakeFocus =
      opener.isConnected && opener !== document.body && !opener.disabled && opener.checkVisibility();
    return canTakeFocus && document.activeElement !== opener ? [`“${title}” does not give focus back`] : [];
  });
}

/** What only a pointer can work, and controls whose focus ring is missing or under 3:1 against what it lies on. */
export async function keyboardFaults(page: Page) {
  // After a key, the browser draws rings for focus that a script gives.
  await page.keyboard.press('Shift');
  return page.evaluate((controls) => {
    const top = document.querySelector('dialog[data-top]') ?? document.body;
    const found = new Set<string>(window.focusFaults.splice(0));
    const tag = (element: Element) => [element.localName, ...element.classList].join('.');
    const report = (element: Element, fault: string) =>
      found.add(`${fault}: ${tag(element.parentElement)} > ${tag(element)}`);
    const channels = (colour: string) =>
      colour.match(/[\d.]+/g).map((part, at) => (at < 3 && colour.startsWith('rgb') ? +part / 255 : +part));
    const luminance = (colour: string) => {
      const [r, g, b] = channels(colour).map((c) =>
        c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const background = (element: Element): string => {
      const colour = getComputedStyle(element).backgroundColor;
      return (channels(colour)[3] ?? 1) > 0.5 || !element.parentElement
        ? colour
        : background(element.parentElement);
    };

    const before = document.activeElement as HTMLElement;
    for (const element of top.querySelectorAll<HTMLElement>('*')) {
      if (!element.checkVisibility({ visibilityProperty: true }) || element.matches(':disabled, dialog'))
        continue;
      if (!element.matches(controls)) {
        if (window.clickable.has(element) && !element.closest('.map, :has(> .map)'))
          report(element, 'takes only a pointer');
        continue;
      }
      element.focus({ preventScroll: true });
      if (!element.isConnected) continue;
      if (document.activeElement !== element || element.tabIndex < 0) {
        report(element, 'takes no focus');
        continue;
      }
      const { outlineStyle, outlineWidth, outlineColor, outlineOffset } = getComputedStyle(element);
      const under = background(Number.parseFloat(outlineOffset) < 0 ? element : element.parentElement);
      const contrast = Math.exp(Math.abs(Math.log(luminance(outlineColor) / luminance(under))));
      if (outlineStyle === 'none' || Number.parseFloat(outlineWidth) < 2)
        report(element, 'has no focus ring');
      else if (contrast < 3) report(element, 'has a faint focus ring');
    }
    (document.activeElement as HTMLElement).blur();
    before.focus({ preventScroll: true });
    return [...found];
  }, CONTROLS);
}
