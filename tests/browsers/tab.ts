import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { DOUBLE_TAP } from '../../src/ui/double-tap';
import { dumpDatabase } from '../format/dump';
import type { Driver } from './driver';

declare const problems: string[];
declare const caught: File;
declare const wasHit: boolean;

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
  private driver?: Driver;

  constructor(
    private readonly launch: () => Promise<Driver>,
    private readonly url: string,
  ) {}

  /** Starts the browser, and opens the app with no route. */
  async start() {
    this.driver = await this.launch();
    await this.driver.goto(this.url);
    await this.has('h1', 1);
  }

  async quit() {
    const { driver } = this;
    this.driver = undefined;
    await driver?.quit();
  }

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
    await this.has(`.shell[data-path="${route.split('?')[0]}"] h1`, 1);
    await this.has('.loading, .screen-loading', 0);
  }

  /** The stored records of a kind, oldest first. */
  async stored(kind: string) {
    await this.saved();
    const { stores } = await this.run(dumpDatabase);
    return stores.records.rows.filter((record) => record.kind === kind);
  }

  /** Types over the box with that label, and leaves it. */
  async type(label: string, text: string) {
    await expect.poll(() => this.run(typeInto, { label, text }), `A box named ${label}`).toBe(true);
    await this.run(() => (document.activeElement as HTMLElement).blur());
  }

  /** Checks that the screen fits and that nothing has gone wrong. */
  async checkScreen(name: string) {
    await this.run(() => document.fonts.ready.then(() => true));
    if (process.env.PICTURES) {
      // Icons come from a file of their own, a moment after the first paint.
      await setTimeout(1000);
      mkdirSync('screens', { recursive: true });
      writeFileSync(`screens/${test.info().project.name}-${name}.png`, await this.driver.picture());
    }
    const spill = () =>
      [...document.querySelectorAll('html, main > .body')].map((one) => one.scrollWidth - one.clientWidth);
    expect(await this.run(spill), name).toEqual([0, 0]);
    expect(await this.problems(), name).toEqual([]);
  }

  /** Clicks the first button or link of that name, once it is still and nothing covers it, and again if it moved. */
  async tap(name: string | RegExp) {
    const pattern = typeof name === 'string' ? `^${name.replace(/[^\w ]/g, '\\$&')}$` : name.source;
    let spot: number[] | null = null;
    await expect(async () => {
      const before = spot;
      spot = await this.run(middleOf, pattern);
      expect(spot, `A control named ${name}`).not.toBeNull();
      expect(spot).toEqual(before);
      await this.driver.click(spot[0], spot[1]);
      // The next control may come up on the same spot.
      await setTimeout(DOUBLE_TAP.ms);
      expect(await this.run(() => wasHit), `The click is on ${name}`).toBe(true);
    }).toPass({ timeout: 60_000, intervals: [50] });
  }

  async tapEach(...names: (string | RegExp)[]) {
    for (const name of names) await this.tap(name);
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
    await this.type(label, await this.run(() => caught.text()));
  }

  problems() {
    return this.run(() => problems);
  }
}

function typeInto({ label, text }: { label: string; text: string }) {
  const top = document.querySelector('dialog[data-top]') ?? document;
  const box = [...top.querySelectorAll<HTMLInputElement>('input, textarea')].find(
    (one) => (one.getAttribute('aria-label') ?? one.labels[0]?.textContent) === label,
  );
  box?.focus();
  box?.select();
  return Boolean(box) && document.execCommand('insertText', false, text);
}

function middleOf(pattern: string) {
  const top = document.querySelector('dialog[data-top]') ?? document;
  const control = [...top.querySelectorAll<HTMLElement>('button:enabled, a')].find((one) =>
    new RegExp(pattern).test(one.getAttribute('aria-label') ?? one.textContent.trim().replace(/\s+/g, ' ')),
  );
  if (!control) return null;
  Object.assign(window, { wasHit: false });
  control.addEventListener('click', () => Object.assign(window, { wasHit: true }), { once: true });
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(spot[0], spot[1])) ? spot : null;
}
