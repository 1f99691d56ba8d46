import { isDeepStrictEqual } from 'node:util';
import type { Locator } from '@playwright/test';
import type { TourSteps } from '../../tours/tour';
import { type App, expect, test } from './app';
import { openCopy, restartWith, stateOf } from './app-copy';
import { waitForLayout } from './layout-faults';
import { tapQuickly } from './pace';

const GAPS = [120, 250, 180];
let doubleTaps = 0;

/** Taps a control several times on one spot, whatever comes under the finger meanwhile. */
export async function tapTimes(
  app: App,
  control: Locator,
  times: number,
  gap = GAPS[doubleTaps++ % GAPS.length],
) {
  await waitForLayout(app.page);
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await tapQuickly(app.page, Array(times).fill({ x: x + width / 2, y: y + height / 2 }), gap);
}

const addressOf = ({ page }: App) => new URL(new URL(page.url()).hash.slice(1), 'http://app');

/** What is stored and where the app is, without the ids and times, which differ from run to run. */
async function outcome(app: App) {
  await app.page.waitForTimeout(150);
  await waitForLayout(app.page);
  // The players' screens have no status line, which is what tells of a save.
  await expect(app.page.locator('[data-unsaved]:not([data-unsaved="0"])')).toHaveCount(0);
  const records = await app.storedRows('records');
  const { pathname, searchParams } = addressOf(app);
  return {
    steps: (await app.storedSteps()).sort(),
    records: records.map(({ kind }) => kind).sort(),
    screen: records.reduce((path, { id }) => path.replace(new RegExp(`/${id}(?=/|$)`), '/id'), pathname),
    sheets: [...searchParams.keys()],
  };
}

const copies = new WeakMap<App, App[]>();

async function openCopies(app: App) {
  const both = await Promise.all([openCopy(app), openCopy(app)]);
  app.page.once('close', () =>
    both.map(({ page }) =>
      page
        .context()
        .close()
        .catch(() => {}),
    ),
  );
  return both;
}

/**
 * Copies the app as it stands twice, taps a control once in one copy and twice in the other, and expects the same
 * outcome. Returns it, or nothing if `find` gives no control. The app itself is left as it was.
 */
export async function expectDoubleTapActsOnce(app: App, find: (copy: App) => Locator) {
  const state = await stateOf(app);
  if (!copies.has(app)) copies.set(app, await openCopies(app));
  const play = async (times: number) => {
    const copy = copies.get(app)[times - 1];
    await restartWith(copy, state);
    if (!(await find(copy).count())) return undefined;
    await tapTimes(copy, find(copy).first(), times);
    return outcome(copy);
  };
  // Slow work, such as a backup, may be caught half done in one copy. A second action differs every time.
  const playBoth = () => Promise.all([play(1), play(2)]);
  let [once, twice] = await playBoth();
  if (!isDeepStrictEqual(once, twice)) [once, twice] = await playBoth();
  expect(twice).toEqual(once);
  return once;
}

/** The main button of the screen or sheet on top, or else the last of its dock, or else its first control. */
function mainAction({ top }: App) {
  const once = ':is(button:enabled, a[href^="#"]):visible:not([data-every-tap], [data-every-tap] *)';
  const main = top.locator(`.main${once}`);
  const docked = top.filter({ hasNot: top.page().locator(`.main${once}`) }).locator(`.dock > ${once}`);
  const first = top
    .filter({ hasNot: top.page().locator(`.main${once}, .dock > ${once}`) })
    .locator(`.body ${once}`);
  return main.last().or(docked.last()).or(first.first());
}

/** Walks a tour, and tries the main action at each stop. Every route and named sheet has a stop. */
export async function doubleTapTour(app: App, steps: TourSteps) {
  test.setTimeout(600_000);
  await app.open();
  const tried = new Set<string>();
  await steps(app, async (name) => {
    await waitForLayout(app.page);
    const { pathname, searchParams } = addressOf(app);
    const action = JSON.stringify([
      pathname,
      [...searchParams.keys()],
      await mainAction(app).allInnerTexts(),
    ]);
    // A tour often stops at one screen twice, with the same main action.
    if (tried.has(action)) return;
    tried.add(action);
    await test.step(name, () => expectDoubleTapActsOnce(app, mainAction));
  });
}
