import { statSync } from 'node:fs';
import { type BrowserContext, type CDPSession, chromium, type Page } from '@playwright/test';
import { DOUBLE_TAP } from '../../src/ui/double-tap';
import { launchOptions } from '../support/chromium';
import { keystroke } from './keystroke';
import { stopwatch } from './stopwatch';

const THROTTLE = 4;

/** A browser profile of a phone's size, whose pages run at a quarter of this machine's speed while timed. */
export class Phone {
  page: Page;
  session: CDPSession;

  constructor(
    readonly context: BrowserContext,
    readonly url: string,
  ) {}

  static async launch(profile: string, url: string) {
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    context.setDefaultTimeout(1_200_000);
    await context.addInitScript(stopwatch);
    return new Phone(context, url);
  }

  /** Even an idle throttled tab keeps a core busy, which would slow whichever is being timed. */
  private async throttled<T>(work: () => Promise<T>) {
    await this.session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
    const result = await work();
    await this.session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return result;
  }

  async install() {
    await this.open('/');
    await this.page.getByText('Ready offline', { exact: true }).waitFor();
  }

  private async newTab() {
    await this.closeTab();
    this.page = await this.context.newPage();
    this.session = await this.context.newCDPSession(this.page);
  }

  async closeTab() {
    await this.page?.close();
  }

  /** Waits for the screen to finish, and returns the page's time at which it did. */
  finished() {
    return this.page.evaluate<number>('whenFinished()');
  }

  /** Goes to a route in the open tab. Returns as `finished` does. */
  async visit(route: string) {
    await this.page.goto(`${this.url}#${route}`, { waitUntil: 'commit' });
    return this.finished();
  }

  /** Opens a route in a new tab, at full speed. */
  async open(route: string) {
    await this.newTab();
    await this.visit(route);
  }

  /** The milliseconds from opening a route in a new tab, with the worker stopped, until its screen is finished. */
  async start(route: string) {
    await this.newTab();
    await this.session.send('ServiceWorker.enable');
    await this.session.send('ServiceWorker.stopAllWorkers');
    await this.session.send('ServiceWorker.disable');
    await this.page.waitForTimeout(500);
    return this.throttled(() => this.visit(route));
  }

  control(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  /** The milliseconds from lifting the finger until the screen is finished. The tap must save a step. */
  async tap(name: string | RegExp) {
    await this.control(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.control(name).boundingBox();
    await this.page.evaluate(() => {
      window.savesSeen = 0;
      addEventListener('pointerup', (event) => (window.liftedAt = event.timeStamp), {
        once: true,
        capture: true,
      });
    });
    return this.throttled(async () => {
      // A random wait, so that taps fall anywhere between two frames. The wait for the last screen to finish
      // was already too long for a double tap.
      await this.page.waitForTimeout(100 + Math.random() * 17);
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      return this.page.evaluate(async () => (await whenFinished(() => savesSeen > 0)) - liftedAt);
    });
  }

  /** The milliseconds from a key going down until the screen is finished. */
  press(key: string) {
    return this.throttled(() => keystroke(this.page, key));
  }

  /** The milliseconds from tapping Search until the matches for a letter, typed at once, are finished. */
  firstSearch(letter: string) {
    return this.throttled(async () => {
      const start = await this.page.evaluate(() => performance.now());
      await this.control('Search').tap();
      await this.page.getByRole('textbox', { name: 'Search for' }).fill(letter);
      return (await this.finished()) - start;
    });
  }

  /** Megabytes of script heap in use, after a collection. */
  async heapMegabytes() {
    await this.session.send('HeapProfiler.collectGarbage');
    return (await this.session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  /** How long the work took, and how many different values the progress bar was painted with. */
  private async withProgress(work: () => Promise<unknown>, slowed = true) {
    await this.page.evaluate(() => {
      window.bars = new Set();
      const look = () => {
        const bar = document.querySelector<HTMLProgressElement>('.notice progress');
        if (bar) bars.add(bar.value);
      };
      new MutationObserver(() => requestAnimationFrame(look)).observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
    const start = performance.now();
    await (slowed ? this.throttled(work) : work());
    return {
      seconds: (performance.now() - start) / 1000,
      progressSteps: await this.page.evaluate<number>('bars.size'),
    };
  }

  /** From choosing the file until its campaign is open. */
  async restore(file: string, { slowed = true } = {}) {
    await this.open('/settings?restore=1');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.control('Choose a file').click(),
    ]);
    await this.page.waitForTimeout(DOUBLE_TAP.ms);
    return this.withProgress(async () => {
      await chooser.setFiles(file);
      await this.control('Restore 1 campaign').click();
      await this.page.getByText('Restored 1 campaign').waitFor();
    }, slowed);
  }

  async backUp() {
    await this.open('/settings');
    let bytes = 0;
    const timed = await this.withProgress(async () => {
      const [file] = await Promise.all([
        this.page.waitForEvent('download'),
        this.control('Back up now').click(),
      ]);
      bytes = statSync(await file.path()).size;
    });
    return { ...timed, megabytes: bytes / 1e6 };
  }
}
