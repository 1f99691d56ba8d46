const LONGEST_WAIT = 500;

/** For work that should not hold up what is about to be shown. A hidden tab paints nothing, so it has a timer too. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT);
  });
}
