import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, expect } from './app';

export const VICTIMS = ['worker', 'page', 'browser'] as const;
export type Victim = (typeof VICTIMS)[number];

/** A renderer that has no page left ends by itself. */
function killIfRunning(id: number) {
  try {
    process.kill(id, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/** Gives a function that kills a part of this app at once, with no chance to save. Only for an app from `launch`. */
export async function killer({ page }: App, victim: Victim = 'browser') {
  const context = page.context();
  if (victim === 'worker') {
    const devtools = await context.newCDPSession(page);
    await devtools.send('ServiceWorker.enable');
    return async () => {
      const stopped = new Promise<void>((resolve) =>
        devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
          if (versions.some(({ runningStatus }) => runningStatus === 'stopped')) resolve();
        }),
      );
      await Promise.all([devtools.send('ServiceWorker.stopAllWorkers'), stopped]);
      await devtools.detach();
    };
  }
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const processes = processInfo.filter(({ type }) => type === (victim === 'page' ? 'renderer' : 'browser'));
  return async () => {
    const gone = victim === 'page' ? page.waitForEvent('crash') : context.waitForEvent('close');
    for (const { id } of processes) killIfRunning(id);
    await gone;
  };
}

/** What a person has after a kill: the same tab, a new one, or a new browser. The last two are blank. */
export async function afterKill(app: App, victim: Victim, relaunch: () => Promise<App>) {
  if (victim === 'worker') return app;
  if (victim === 'browser') return relaunch();
  const next = new App(await app.page.context().newPage(), app.site);
  next.problems = app.problems;
  await app.page.close();
  return next;
}

/**
 * Runs in a page or the worker. It keeps a transaction open from its `nth` write on, until the function that it
 * gives is called.
 */
export function stallWrite(nth: number, stalled: () => void) {
  let left = nth;
  let released = false;
  for (const name of ['put', 'add']) {
    const write = IDBObjectStore.prototype[name];
    IDBObjectStore.prototype[name] = function (...args) {
      const keepOpen = () => released || this.count('').addEventListener('success', keepOpen);
      if (--left === 0) {
        keepOpen();
        stalled();
      }
      return write.apply(this, args);
    };
  }
  return () => (released = true);
}

/** Runs in the worker. Its next commit is saved, and from then on it tells no one anything. */
function stallReply(stalled: () => void) {
  BroadcastChannel.prototype.postMessage = () => {
    stalled();
    MessagePort.prototype.postMessage = () => {};
  };
}

/** For `site.workerPrelude`, so that `stallCommit` works. */
export const STALLING_WORKER = `addEventListener('message', ({ data, ports: [port] }) => {
  if (!data.stall) return;
  const stalled = () => port.postMessage('stalled');
  data.stall === 'reply' ? (${stallReply})(stalled) : (${stallWrite})(data.stall, stalled);
  port.postMessage('ready');
});`;

/** Stalls the worker's next commit at one of its writes, or between its end and its reply. Gives a wait for that. */
export async function stallCommit({ page }: App, stall: number | 'reply') {
  const port = await page.evaluateHandle(async (stall) => {
    const { port1, port2 } = new MessageChannel();
    const message = () => new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    (await navigator.serviceWorker.ready).active.postMessage({ stall }, [port2]);
    await message();
    return { stalled: message() };
  }, stall);
  return () => port.evaluate(({ stalled }) => stalled);
}

/** Waits until Chromium has written `localStorage` to a profile's folder, which it may put off for a minute. */
export async function localStorageOnDisk(app: App, profile: string) {
  const mark = `written-${Date.now()}`;
  await app.page.evaluate((mark) => localStorage.setItem(mark, ''), mark);
  const folder = join(profile, 'Default', 'Local Storage', 'leveldb');
  const written = () =>
    readdirSync(folder).some(
      (file) => file.endsWith('.log') && readFileSync(join(folder, file)).includes(mark),
    );
  await expect.poll(written, { timeout: 120_000, intervals: [500] }).toBe(true);
}
