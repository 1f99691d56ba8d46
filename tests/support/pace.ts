import type { Page } from '@playwright/test';
import { DOUBLE_TAP } from '../../src/ui/double-tap';

/**
 * A person pauses before tapping the same spot again, and a script does not. This moves the clock of pointer
 * events on by that pause, so that no test has to sleep. Taps on other spots keep their real times.
 */
export function skipPauses(page: Page) {
  return page.addInitScript(({ ms, pixels }) => {
    const realTime = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
    let skipped = 0;
    let lastClicks: MouseEvent[] = [];
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
      configurable: true,
      get() {
        return realTime.call(this) + skipped;
      },
    });
    const press = ({ x, y }: MouseEvent) => {
      // A click's place is rounded, and a touch's is moved towards the nearest control.
      const near = lastClicks.some((click) => Math.hypot(x - click.x, y - click.y) < 2 * pixels);
      if (near && !window.tapsWithoutPause) skipped += ms;
    };
    addEventListener('pointerdown', press, true);
    const note = (click: MouseEvent) => {
      // Two, as the app may have dropped the last.
      if (click.detail) lastClicks = [click, ...lastClicks.slice(0, 1)];
    };
    addEventListener('click', note, true);
  }, DOUBLE_TAP);
}

/** Real touches on each spot in turn, `gap` milliseconds apart, with no pause skipped after the first. */
export async function tapQuickly(page: Page, spots: { x: number; y: number }[], gap: number) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [tap, spot] of spots.entries()) {
    const due = start + tap * gap;
    await new Promise((resolve) => setTimeout(resolve, due - Date.now()));
    // Each touch carries its time, as a screen's does, so a busy machine cannot stretch the gap.
    const timestamp = due / 1000;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    if (tap === 0) await setPauses(page, false);
  }
  await setPauses(page, true);
  await screen.detach();
}

function setPauses(page: Page, on: boolean) {
  // The tap may have reloaded the page.
  return page.evaluate((on) => void Object.assign(window, { tapsWithoutPause: !on }), on).catch(() => {});
}
