import { expect } from '@playwright/test';
import { DOUBLE_TAP } from '../../src/ui/double-tap';
import type { Driver } from './driver';

declare const problems: string[];
declare const caught: File;

/** Runs before the app, and notes uncaught errors, logged errors and policy violations. */
export const WATCH = `(${() => {
  const problems: string[] = [];
  Object.assign(window, { problems });
  addEventListener('error', ({ message, filename }) => problems.push(`${message} in ${filename}`));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    problems.push(`${violatedDirective} blocked ${blockedURI}`),
  );
  console.error = (...parts) => problems.push(parts.join(' '));
}})()`;

/** Rushlight in a driven browser, driven by the names of its controls, as `App` does in Chromium. */
export class Tab {
  constructor(readonly driver: Driver) {}

  run<Input, Result>(inPage: (input: Input) => Result, input?: Input) {
    return this.driver.evaluate(`(${inPage})(${JSON.stringify(input)})`) as Promise<Awaited<Result>>;
  }

  /** The label or text of each element that matches. */
  texts(selector: string) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)].map(
          (one) => one.getAttribute('aria-label') ?? one.textContent,
        ),
      selector,
    );
  }

  async shows(text: string) {
    await expect.poll(() => this.run(() => document.body.textContent)).toContain(text);
  }

  async has(selector: string, count: number) {
    await expect.poll(() => this.texts(selector), selector).toHaveLength(count);
  }

  saved() {
    return this.has('[data-unsaved="0"]', 1);
  }

  async open(route: string) {
    await this.run((route) => location.assign(`#${route}`), route);
    await this.has(`.shell[data-path="${route}"] h1`, 1);
    await this.has('.loading', 0);
  }

  /** Clicks the first button or link of that name, once it is still and nothing covers it. */
  async tap(name: string | RegExp) {
    const pattern = typeof name === 'string' ? `^${name}$` : name.source;
    let spot: number[] | null = null;
    await expect(async () => {
      const before = spot;
      spot = await this.run(middleOf, pattern);
      expect(spot, `A control named ${name}`).not.toBeNull();
      expect(spot).toEqual(before);
    }).toPass({ timeout: 60_000, intervals: [50] });
    await this.driver.click(spot[0], spot[1]);
    // The next control may come up on the same spot.
    await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP.ms));
  }

  /** Taps a control that offers a file, and keeps the file in the page in place of a download. */
  async catchFile(control: string) {
    await this.run(() => {
      const address = URL.createObjectURL;
      URL.createObjectURL = (file) => {
        Object.assign(window, { caught: file });
        return address(file);
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.tap(control);
    await expect.poll(() => this.run(() => 'caught' in window), 'A file is offered').toBe(true);
  }

  /** Pastes the caught file's text into the box with that label. */
  async pasteFile(label: string) {
    const pasted = () =>
      this.run(async (name) => {
        const text = await caught.text();
        const label = [...document.querySelectorAll('label')].find((one) => one.textContent === name);
        label?.control?.focus();
        return Boolean(label) && document.execCommand('insertText', false, text);
      }, label);
    await expect.poll(pasted, `A box named ${label}`).toBe(true);
  }

  problems() {
    return this.run(() => problems);
  }
}

function middleOf(pattern: string) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const control = [...top.querySelectorAll<HTMLElement>('button:enabled, a')].find((one) =>
    new RegExp(pattern).test(one.getAttribute('aria-label') ?? one.textContent.trim().replace(/\s+/g, ' ')),
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(spot[0], spot[1])) ? spot : null;
}
