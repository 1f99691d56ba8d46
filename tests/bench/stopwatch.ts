/**
 * Runs in the page, and is the same for every build. It adds `whenFinished(ready)`, which waits until the screen
 * has stopped changing, and returns the time at which its last change was painted and it could take a tap.
 */
export function stopwatch() {
  /** A screen is finished when it has neither changed nor been busy for this long. */
  const QUIET_MS = 500;
  /** A long task that starts this soon after the screen is painted would delay a tap. */
  const TAP_GAP_MS = 50;
  const GIVE_UP_MS = 60_000;
  // `aria-busy` marks the released build's copy of the home screen. An icon has no `d` until its file arrives.
  const UNFINISHED =
    '.loading, [aria-busy=true], .icon path:not([d]), .status[data-unsaved]:not([data-unsaved="0"])';

  const longTasks: PerformanceEntry[] = [];
  const endOf = (task: PerformanceEntry) => task.startTime + task.duration;
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });

  // These are not the result: the count of unsaved steps, the pressed look, and the check of the offline files.
  const isResult = ({ attributeName, target }: MutationRecord) =>
    !['data-unsaved', 'data-held'].includes(attributeName) &&
    !(target instanceof Element ? target : target.parentElement)?.closest('.home-readiness');

  let paintedAt = 0;
  let awaitingPaint = false;
  window.savesSeen = 0;
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName === 'data-unsaved')) window.savesSeen++;
    if (awaitingPaint || !changes.some(isResult)) return;
    awaitingPaint = true;
    // The first thing to run after a frame is painted is an urgent task posted in it, or else the next frame.
    requestAnimationFrame(async () => {
      await new Promise((resolve) => {
        scheduler.postTask(resolve, { priority: 'user-blocking' });
        requestAnimationFrame(resolve);
      });
      paintedAt = performance.now();
      awaitingPaint = false;
    });
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  const isFinished = () =>
    !awaitingPaint &&
    performance.now() - Math.max(paintedAt, ...longTasks.slice(-1).map(endOf)) > QUIET_MS &&
    document.querySelector('.shell')?.dataset.path === location.hash.slice(1).split('?')[0] &&
    !document.querySelector(UNFINISHED);

  window.whenFinished = async (ready = () => true) => {
    const deadline = performance.now() + GIVE_UP_MS;
    do {
      if (performance.now() > deadline) throw new Error(`The screen at ${location.hash} did not finish`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    } while (!(ready() && isFinished()));
    return longTasks.reduce(
      (at, task) => (task.startTime < at + TAP_GAP_MS ? Math.max(at, endOf(task)) : at),
      paintedAt,
    );
  };
}
