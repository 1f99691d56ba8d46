import { appendFileSync } from 'node:fs';
import type { TourSteps } from '../../tours/tour';
import { type App, expect, test } from '../support/app';
import { audit } from './audit';
import { escapeFaults, watchFocus } from './keyboard';

/** Beside each tour's results: the address of every stop, a line each, after + if a sheet is open and - if not. */
export const VISITS = 'visits.txt';

/** Walks a tour with an audit at each stop, and Escape in place of each Close. */
export async function auditTour(app: App, steps: TourSteps) {
  test.slow();
  const { page } = app;
  const sheets = page.locator('dialog[open]');
  const found: string[] = [];
  app.close = async () => {
    await app.control('Close').waitFor();
    found.push(...(await escapeFaults(page)));
  };
  await watchFocus(page);
  await app.open();
  try {
    await steps(app, async (name) => {
      found.push(...(await audit(page)).map((fault) => `${name}, ${fault}`));
      const mark = (await sheets.count()) ? '+' : '-';
      appendFileSync(test.info().outputPath(VISITS), `${mark}${new URL(page.url()).hash.slice(1)}\n`);
    });
    if (await sheets.count()) await app.close();
  } finally {
    expect.soft(found).toEqual([]);
  }
}
