import { test as base, chromium, expect, type Locator, type Page } from '@playwright/test';
import { launchOptions } from './chromium';
import { skipPauses } from './pace';
import { seedDice } from './seeded-dice';
import { Site } from './site';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1024, height: 768 };
export const LAPTOP = { width: 1280, height: 800 };
export const DEVICE = { viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' } as const;

type Name = string | RegExp;

/** Rushlight in one tab, driven as a person would: by the names of the controls in the sheet on top. */
export class App {
  /** Taps made so far. Set it to 0 before a step whose taps are counted. */
  taps = 0;
  /** Uncaught errors, policy violations and requests to other hosts. A test that causes one empties this. */
  problems: string[] = [];
  /** Await it before loading the page in any way but `open`. */
  readonly ready: Promise<unknown>;

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {
    this.ready = skipPauses(page);
    page.on('pageerror', (error) => this.problems.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !/Failed to load resource|fetching the script/.test(message.text())) {
        this.problems.push(message.text());
      }
    });
    page.on('request', (request) => {
      if (!request.url().includes(new URL(site.url).host)) this.problems.push(`Asked for ${request.url()}`);
    });
  }

  async open(route = '/') {
    await this.ready;
    await this.page.goto(`${this.site.url}#${route}`);
    // The screen before it stays up while this one loads.
    await this.page.waitForFunction(() => {
      const shown = document.querySelector('.shell')?.getAttribute('data-path');
      return shown === undefined || shown === decodeURI(location.hash.slice(1).split('?')[0]);
    });
    await expect(this.page.locator('h1')).toBeVisible();
    return this;
  }

  /** The sheet on top, or the page if none is open. */
  get top() {
    return this.page.locator('body:not(:has(dialog[open])), dialog[data-top]');
  }

  /** The sheet on top. Unlike `top`, it waits for one that is still loading. */
  get sheet() {
    return this.page.locator('dialog[data-top]');
  }

  /** The line that names the last step. */
  get status() {
    return this.page.locator('.status > [role=status]');
  }

  /** What the status says of the step just taken. */
  async savedStatus() {
    await this.saved();
    return this.status.innerText();
  }

  get notice() {
    return this.page.locator('.notice');
  }

  /** A button, link, switch or tick box, by its whole name. */
  control(name: Name, within?: Locator) {
    if (!within) {
      // In the wide layout the last step is in the top bar, and the side panes repeat names from the screen.
      const inReach = this.top.or(this.page.locator('.top-bar > .status'));
      return this.control(name, inReach).and(this.page.locator(':not(.side-pane *), dialog *'));
    }
    return (['button', 'link', 'switch', 'checkbox'] as const)
      .map((role) => within.getByRole(role, { name, exact: true }))
      .reduce((all, one) => all.or(one));
  }

  async tap(target: Name | Locator, within?: Locator) {
    this.taps++;
    await (typeof target === 'string' || target instanceof RegExp
      ? this.control(target, within)
      : target
    ).tap();
  }

  box(label: Name) {
    return this.top.getByRole('textbox', { name: label, exact: true });
  }

  /** Types into a box and leaves it. */
  async type(label: Name, text: string) {
    await this.box(label).fill(text);
    await this.box(label).blur();
  }

  /** Closes the sheet on top. */
  async close() {
    const sheets = this.page.locator('dialog[open]');
    await this.control('Close').waitFor();
    const open = await sheets.count();
    await this.tap('Close');
    await expect(sheets).toHaveCount(open - 1);
  }

  undo() {
    return this.tap(/^Undo: /);
  }

  redo() {
    return this.tap(/^Redo: /);
  }

  async saved() {
    await expect(this.page.locator('[data-unsaved="0"]')).toBeAttached();
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await expect(this.page.locator('h1')).toBeVisible();
  }

  /** Opens the home screen and waits until every file is cached. */
  async readyOffline() {
    if (this.site.servedShortList) throw new Error('Set site.precachesAll before the app first opens.');
    this.site.precachesAll = true;
    await this.workerReady();
  }

  /** Opens the home screen and waits until writes go through the worker. */
  async workerReady() {
    await this.open('/');
    await expect(this.page.getByText('Ready offline', { exact: true })).toBeVisible({ timeout: 30_000 });
  }

  /** The stored records of a kind, oldest first. */
  async stored(kind: string) {
    await this.saved();
    return (await this.storedRows('records')).filter((record) => record.kind === kind);
  }

  /** The text of every step in the stored journals. */
  async storedSteps(): Promise<string[]> {
    const rows = await this.storedRows('journal');
    return rows.flatMap((row) => JSON.parse(row.json as string)).map(({ text }) => text);
  }

  /** Every row of one of the database's stores. */
  storedRows(store: 'records' | 'journal') {
    return this.page.evaluate(
      (store) =>
        new Promise<Record<string, unknown>[]>((resolve) => {
          const opening = indexedDB.open('rushlight');
          opening.onsuccess = () => {
            const reading = opening.result.transaction(store).objectStore(store).getAll();
            reading.onsuccess = () => resolve(reading.result);
            opening.result.close();
          };
        }),
      store,
    );
  }

  /** Quits the browser. Only for an app from `launch`. */
  async quit() {
    await this.saved();
    await this.page.context().close();
  }
}

interface Fixtures {
  /** The sub-path that the app is served under. */
  base: string;
  site: Site;
  app: App;
  /** Starts a browser on a profile that is kept when it quits, and opens the app with no route, unless told not to. */
  launch: (profile?: string, args?: string[], opens?: boolean) => Promise<App>;
}

export const test = base.extend<Fixtures>({
  viewport: DEVICE.viewport,
  hasTouch: DEVICE.hasTouch,
  contextOptions: { reducedMotion: DEVICE.reducedMotion },
  base: ['/', { option: true }],
  site: async ({ base }, use) => {
    const site = await new Site(base).start();
    site.precachesAll = false;
    await use(site);
    await site.stop();
  },
  app: async ({ page, site }, use) => {
    await seedDice(page.context());
    const app = new App(page, site);
    await app.ready;
    await use(app);
    expect(app.problems).toEqual([]);
  },
  launch: async ({ site }, use, info) => {
    const apps: App[] = [];
    await use(async (profile = 'gm', args = [], opens = true) => {
      const options = { ...launchOptions, ...DEVICE, args: [...launchOptions.args, ...args] };
      const context = await chromium.launchPersistentContext(info.outputPath(profile), options);
      await seedDice(context);
      const app = new App(context.pages()[0], site);
      apps.push(app);
      await app.ready;
      if (!opens) return app;
      await app.page.goto(site.url);
      await expect(app.page.locator('h1')).toBeVisible();
      return app;
    });
    for (const app of apps) await app.page.context().close();
    expect(apps.flatMap((app) => app.problems)).toEqual([]);
  },
});

export { expect };
