import { auditTour } from '../tests/access/audit-tour';
import { type App, PHONE, TABLET, test } from '../tests/support/app';
import { doubleTapTour } from '../tests/support/double-tap';

export type TourSteps = (app: App, snap: (name: string) => Promise<void>) => Promise<void>;

/**
 * A picture script, run once for each size. `snap` saves `screens/<size>-<name>.png`.
 * THEME=light takes the pictures in the light theme. In the `audit` project, `snap` checks the screen instead,
 * and in `double-tap` it tries the screen's main action.
 */
export function tour(title: string, steps: TourSteps) {
  const theme = process.env.THEME ?? 'dark';
  for (const [size, viewport] of Object.entries({ phone: PHONE, tablet: TABLET })) {
    test(`${title} on a ${size}`, async ({ app }, { project }) => {
      if (project.name === 'audit') return auditTour(app, steps);
      if (project.name === 'double-tap') return doubleTapTour(app, steps);
      await app.page.setViewportSize(viewport);
      await app.page.addInitScript((chosen) => localStorage.setItem('rushlight:theme', `"${chosen}"`), theme);
      await app.open();
      await steps(app, async (name) => {
        await app.page.evaluate(() => document.fonts.ready);
        // Icons come from a file of their own, a moment after the first paint.
        await app.page.waitForTimeout(150);
        await app.page.screenshot({
          path: `screens/${size}-${name}${theme === 'dark' ? '' : `-${theme}`}.png`,
        });
      });
    });
  }
}
