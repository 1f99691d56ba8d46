import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { test } from 'vitest';
import { App, DEVICE, expect } from '../support/app';
import { buildApp } from '../support/builds';
import { cameraArgs } from '../support/camera';
import { launchOptions } from '../support/chromium';
import { pairByText, WEBRTC_ARGS } from '../support/link';
import { addCharacter } from '../support/party';
import { Site } from '../support/site';
import { reportCost, roundCount } from './compare';

const PLAYERS = { Ann: 'Hilda', Ben: 'Grimbold', Cy: 'Osric', Di: 'Edith' };
const MISSED = 1000;
const STATUS = '.status > [role=status]';

/** Runs in the page. The browsers share one machine, and so one clock. */
function clocks() {
  const now = () => performance.timeOrigin + performance.now();
  for (const type of ['pointerup', 'input']) addEventListener(type, () => (window.actedAt = now()), true);
  window.watch = (selector: string, wanted?: string) => {
    const text = () => document.querySelector(selector)?.textContent;
    const before = text();
    window.painted = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (wanted ? text() !== wanted : text() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(() => resolve(now()), { priority: 'user-blocking' }));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });
  };
}

async function launch(site: Site, profile: string) {
  const args = [...launchOptions.args, ...WEBRTC_ARGS, ...cameraArgs(`${profile}.y4m`)];
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...DEVICE, args });
  await context.grantPermissions(['camera']);
  await context.addInitScript(clocks);
  const app = new App(context.pages()[0], site);
  await app.workerReady();
  return app;
}

/** The milliseconds from the finger lifting until the step is painted, on each of the others. */
async function timeTap(app: App, control: RegExp, others: App[]) {
  for (const { page } of others) await page.evaluate((selector) => watch(selector), STATUS);
  await app.tap(control);
  const painted = await Promise.all(others.map(({ page }) => page.evaluate<number>('painted')));
  const lifted = await app.page.evaluate<number>('actedAt');
  await app.page.waitForTimeout(300);
  return painted.map((at) => at - lifted);
}

/** A wound, Undo and Redo by turns, and another wound. */
async function playSteps(gm: App, count: number) {
  await gm.tap('Wound Hilda, 4 of 4 HP');
  await gm.page.evaluate(async (count) => {
    for (let step = 0; step < count; step++) {
      document.querySelector<HTMLElement>(step % 2 ? '.status-redo' : '.status-undo').click();
      await new Promise(requestAnimationFrame);
    }
  }, count - 2);
  await gm.tap('Wound Hilda, 3 of 4 HP');
  await gm.saved();
}

const percentile95 = (times: number[]) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

test('the live link, with four players', async () => {
  const site = await new Site('/', buildApp()).start();
  const folder = mkdtempSync(join(tmpdir(), 'rushlight-link-'));
  const apps: App[] = [];
  try {
    const seats = Object.entries(PLAYERS);
    for (const name of ['gm', ...Object.keys(PLAYERS)]) apps.push(await launch(site, join(folder, name)));
    const [gm, ...players] = apps;
    await gm.open('/party');
    for (const [Player, name] of seats) await addCharacter(gm, name, { Player, Constitution: '16' });
    for (const [at, [name]] of seats.entries()) await pairByText(gm, players[at], name);
    await gm.open('/party');

    const times: number[] = [];
    for (let round = -1; round < roundCount(5); round++) {
      for (const [at, [, name]] of seats.entries())
        for (const app of [gm, players[at]])
          for (const control of [new RegExp(`^Wound ${name}`), /^Undo: /]) {
            const others = apps.filter((other) => other !== app);
            const taken = await timeTap(app, control, others);
            if (round >= 0) times.push(...taken);
          }
    }
    reportCost('A tap shown on another device, 95th percentile', percentile95(times), 150, { target: 1 });

    const [ann] = players;
    await ann.reload();
    const { length } = await gm.storedSteps();
    await playSteps(gm, MISSED);
    expect((await gm.storedSteps()).length - length).toBe(MISSED);
    await ann.page.evaluate(() => watch('.link-badge', 'Linked'));
    await pairByText(gm, ann, 'Ann');
    const caughtUp =
      (await ann.page.evaluate<number>('painted')) - (await gm.page.evaluate<number>('actedAt'));
    await expect(ann.control('Wound Hilda, 2 of 4 HP')).toBeVisible();
    reportCost('Catching up on 1,000 entries', caughtUp, 2000, { target: 1 });
  } finally {
    for (const { page } of apps) await page.context().close();
    await site.stop();
    rmSync(folder, { recursive: true });
  }
});
