const LONGEST_WAIT = 250;

let painted: Promise<void> | undefined;
let stopWaiting = (): void => {};
for (const leaving of ['pagehide', 'visibilitychange']) addEventListener(leaving, () => stopWaiting());

/** For work that should not hold up what is about to be shown. A page that is hidden or closing does not wait. */
export function afterPaint(): Promise<void> {
  if (document.hidden) return painted ?? Promise.resolve();
  painted ??= new Promise((resolve) => {
    const done = (): void => {
      if (stopWaiting === done) painted = undefined;
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(done, LONGEST_WAIT);
    requestAnimationFrame(() => setTimeout(done));
    stopWaiting = done;
  });
  return painted;
}
