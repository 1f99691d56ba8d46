import { effect } from '@preact/signals';
import { address, arrivedAfresh, placeAt, rememberPlace, sheetOpenedHere } from '../../ui';
import { afterRecordsDrawn } from './wait-for-records';

/** A screen may scroll itself as it opens, so the old scroll is held for a few frames. */
const FEWEST_FRAMES = 5;
/** After this many, the screen must have become shorter. */
const MOST_FRAMES = 120;
const INPUTS = ['pointerdown', 'wheel', 'keydown'];

/** With large text the whole screen scrolls, and not its body. */
export function scrollingParts(): Element[] {
  return [...document.querySelectorAll('main, main > .body, main > .body > .scrolls')];
}

/** Scrolls a screen to where it was left, and notes its address and scroll until the returned function is called. */
export function keepPlace(path: string, tab: string | undefined): () => void {
  const scroll = (!arrivedAfresh() && placeAt(path)?.scroll) || [];
  let restoring = scroll.some(Boolean);
  rememberPlace({ path, tab, scroll });

  let frames = 0;
  const restore = (): void => {
    if (!restoring) return;
    const parts = scrollingParts();
    for (const [at, part] of parts.entries()) part.scrollTop = scroll[at] ?? 0;
    // Lazy panels and the journal arrive later than the records.
    const settled =
      scroll.every((top, at) => Math.abs(top - (parts[at]?.scrollTop ?? 0)) < 1) &&
      !document.querySelector('main .loading');
    restoring = ++frames < (settled ? FEWEST_FRAMES : MOST_FRAMES);
    requestAnimationFrame(restore);
  };
  afterRecordsDrawn(restore);

  const left = new AbortController();
  const listening = { capture: true, passive: true, signal: left.signal };
  for (const input of INPUTS) addEventListener(input, () => (restoring = false), listening);
  const noteScroll = (): void => {
    if (!restoring && address.peek().pathname === path)
      rememberPlace({ path, scroll: scrollingParts().map((part) => part.scrollTop) });
  };
  addEventListener('scroll', noteScroll, listening);
  const unfollow = effect(() => {
    const { pathname, href } = address.value;
    if (pathname === path && !sheetOpenedHere()) rememberPlace({ path, href });
  });
  return () => {
    restoring = false;
    left.abort();
    unfollow();
  };
}
