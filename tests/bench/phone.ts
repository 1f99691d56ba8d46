import { type BrowserContext, type CDPSession, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium';

const THROTTLE = 4;

/** Runs in the page. `painted(sign)` gives the time at which the first frame to show the sign was painted. */
function stopwatch() {
  const painted = (sign: () => unknown) =>
    new Promise<number>((resolve) => {
      const look = () => {
        if (!sign()) return;
        watcher.disconnect();
        // Once a frame is painted, the first thing to run is an urgent task posted in it, or else the next frame.
        const stop = () => resolve(performance.now());
        requestAnimationFrame(() => {
          scheduler.postTask(stop, { priority: 'user-blocking' });
          requestAnimationFrame(stop);
        });
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      look();
    });
  const drawn = () => document.querySelector('h1') && !document.querySelector('.loading');
  const started = Promise.all([
    painted(drawn),
    painted(() => drawn() && !document.querySelector('[aria-busy=true]')),
  ]).then(([usable, live]) => ({ usable, live }));
  Object.assign(window, { painted, started });
}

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
    await this.start();
    await this.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await this.rest();
  }

  /** Opens a route in a new tab, with the worker stopped. Gives the milliseconds until it is painted. */
  async start(route = '/') {
    await this.rest();
    this.page = await this.context.newPage();
    this.session = await this.context.newCDPSession(this.page);
    await this.session.send('ServiceWorker.enable');
    await this.session.send('ServiceWorker.stopAllWorkers');
    await this.session.send('ServiceWorker.disable');
    await this.page.waitForTimeout(500);
    return this.throttled(async () => {
      await this.page.goto(`${this.url}#${route}`, { waitUntil: 'commit' });
      return this.page.evaluate<{ usable: number; live: number }>('started');
    });
  }

  async rest() {
    await this.page?.close();
  }

  async visit(route: string, control: string | RegExp) {
    await this.page.goto(`${this.url}#${route}`);
    await this.control(control).waitFor();
  }

  control(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  /**
   * The milliseconds from the finger's lifting until what `shows` selects is painted new or changed, and until
   * the end of the next frame, which has all that the first one put off.
   */
  async tap(name: string | RegExp, shows: string) {
    await this.control(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.control(name).boundingBox();
    await this.page.evaluate((shows) => {
      const parts = () => [...document.querySelectorAll(shows)];
      // Dice may come up as they lay.
      const read = (part) => `${part.dataset.roll}${part.textContent}`;
      const before = new Map(parts().map((part) => [part, read(part)]));
      const changed = () =>
        [...before].some(([part, was]) => read(part) !== was) || parts().some((part) => !before.has(part));
      let lifted = 0;
      addEventListener('pointerup', (event) => (lifted = event.timeStamp), { once: true, capture: true });
      const timed = painted(changed).then(async (at) => {
        await new Promise((resolve) => setTimeout(resolve));
        return { first: at - lifted, whole: (await painted(() => true)) - lifted };
      });
      const never = new Promise((_, fail) => setTimeout(fail, 10_000, new Error(`${shows} did not change`)));
      window.timed = Promise.race([timed, never]);
    }, shows);
    const ms = await this.throttled(async () => {
      // No fixed place in the screen's 60 Hz.
      await this.page.waitForTimeout(100 + Math.random() * 17);
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      return this.page.evaluate<{ first: number; whole: number }>('timed');
    });
    // Time for the step to be saved, and for its motion to end.
    await this.page.waitForTimeout(400);
    return ms;
  }

  /** Megabytes of script heap in use, after a collection. */
  async heap() {
    await this.session.send('HeapProfiler.collectGarbage');
    return (await this.session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  /** How long the work took, and how many different values the progress bar was painted with. */
  private async withProgress(work: () => Promise<unknown>) {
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
    await this.throttled(work);
    return { ms: performance.now() - start, bars: await this.page.evaluate<number>('bars.size') };
  }

  /** From choosing the file until its campaign is open. */
  async restore(file: string) {
    await this.start('/settings?restore=1');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.control('Choose a file').click(),
    ]);
    return this.withProgress(async () => {
      await chooser.setFiles(file);
      await this.control('Restore 1 campaign').click();
      await this.page.getByText('Restored 1 campaign').waitFor();
    });
  }

  async backUp() {
    await this.start('/settings');
    return this.withProgress(async () => {
      const [file] = await Promise.all([
        this.page.waitForEvent('download'),
        this.control('Back up now').click(),
      ]);
      await file.path();
    });
  }
}
