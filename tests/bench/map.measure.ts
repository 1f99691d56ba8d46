import { type Browser, chromium, type Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { buildApp } from '../support/builds';
import { launchOptions } from '../support/chromium';
import { Site } from '../support/site';
import { median, roundCount } from './compare';

const ROUNDS = roundCount(7);
const FRAMES = 60;

/** A phone's page on a map of so many named places, one in ten an outlined area. */
async function mapOf(browser: Browser, url: string, count: number) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(`${url}#/world?tool=site`);
  await page.getByRole('button', { name: 'Anywhere' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.locator('[data-unsaved="0"]').waitFor({ state: 'attached' });
  await page.evaluate(async (count) => {
    const done = (request: IDBRequest) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await done(indexedDB.open('rushlight')))
      .transaction('records', 'readwrite')
      .objectStore('records');
    const first = (await done(store.getAll())).find(({ kind }) => kind === 'place');
    for (let n = 1; n < count; n++) {
      const [x, y] = [50 + ((n * 0.7549) % 1) * 900, 50 + ((n * 0.5698) % 1) * 900];
      const outline = [0, 1, 2, 3, 4, 5].map((turn) => ({
        x: x + 45 * Math.cos(turn),
        y: y + 45 * Math.sin(turn),
      }));
      const sort =
        n % 10
          ? { type: ['steading', 'site', 'dungeon'][n % 3] }
          : { type: 'area', terrain: 'forest', outline };
      store.put({ ...first, id: `${first.id}${n}`, name: `Place ${n}`, x, y, ...sort });
    }
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
  }, count);
  await page.reload();
  await expect.poll(() => page.locator('.world-list li').count(), { timeout: 20_000 }).toBe(count);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  return page;
}

/** Drags in a circle, a step each frame. Gives how many different views were shown. */
function pan(page: Page) {
  return page.evaluate(async (frames) => {
    const map = document.querySelector('.map') as Element;
    const views = new Set();
    for (let frame = 0; frame <= frames; frame++) {
      const turn = (frame / frames) * 2 * Math.PI;
      const type = frame === 0 ? 'pointerdown' : frame < frames ? 'pointermove' : 'pointerup';
      map.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          isPrimary: true,
          clientX: 195 + 100 * Math.cos(turn),
          clientY: 400 + 100 * Math.sin(turn),
        }),
      );
      await new Promise(requestAnimationFrame);
      views.add(map.firstElementChild?.getAttribute('style'));
    }
    return views.size;
  }, FRAMES);
}

test('a frame of panning', async () => {
  const site = await new Site('/', buildApp()).start();
  const browser = await chromium.launch(launchOptions);
  try {
    // Processor time in all of the browser's processes: time on the clock would only show the screen's 60 Hz.
    const session = await browser.newBrowserCDPSession();
    const spent = async () =>
      (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
        (all, { cpuTime }) => all + cpuTime,
        0,
      );
    const cost = async (page: Page) => {
      const start = await spent();
      expect(await pan(page)).toBeGreaterThan(FRAMES * 0.8);
      return (((await spent()) - start) * 1000) / FRAMES;
    };
    const [small, large] = [await mapOf(browser, site.url, 50), await mapOf(browser, site.url, 500)];
    for (const page of [small, large]) await pan(page);
    const rounds: number[][] = [];
    while (rounds.length < ROUNDS) rounds.push([await cost(small), await cost(large)]);
    const ratio = median(rounds.map(([few, many]) => many / few));
    const ms = (side: number) => median(rounds.map((round) => round[side])).toFixed(1);
    console.log(
      `A frame of panning, 500 places against 50: ${ratio.toFixed(2)}× (at most 2×); ${ms(1)} ms against ${ms(0)} ms`,
    );
    expect(ratio).toBeLessThanOrEqual(2);
  } finally {
    await browser.close();
    await site.stop();
  }
});
