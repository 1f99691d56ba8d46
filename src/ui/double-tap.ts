/** A tap is the second half of a double tap if it comes within this time and distance of the one before. */
export const DOUBLE_TAP = { ms: 400, pixels: 32 };

export interface Tap {
  time: number;
  x: number;
  y: number;
  /** The control under it, if that counts every tap. */
  counter?: object | null;
}

export function isSecondHalf(first: Tap, second: Tap): boolean {
  return (
    second.time - first.time < DOUBLE_TAP.ms &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP.pixels &&
    !(second.counter && second.counter === first.counter)
  );
}

function tapOf({ timeStamp, clientX, clientY, target }: MouseEvent): Tap {
  // An event's own time is when the finger moved, so a slow first action does not stretch the gap.
  return {
    time: timeStamp,
    x: clientX,
    y: clientY,
    counter: (target as Element).closest?.('[data-every-tap]'),
  };
}

/** Drops the second half of every double tap before any control hears of it. */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  let lastTarget: EventTarget | null;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const press = (event: MouseEvent): void => {
    // A second press on the same thing may start a drag or select a word. What has just appeared gets none.
    if (last && event.target !== lastTarget && isSecondHalf(last, tapOf(event))) drop(event);
  };
  const click = (event: MouseEvent): void => {
    // A click made by a key has no detail.
    if (event.detail === 0) return;
    const tap = tapOf(event);
    if (last && isSecondHalf(last, tap)) {
      // A run of taps that has used up a stepper must not go on to what took its place.
      last.time = tap.time;
      drop(event);
    } else {
      last = tap;
      lastTarget = event.target;
    }
  };
  addEventListener('pointerdown', press, true);
  addEventListener('mousedown', press, true);
  addEventListener('click', click, true);
}
