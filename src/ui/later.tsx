import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { afterPaint } from './after-paint';

/** Gives `first`, and then each new `value` once the frame in hand has been painted, unless it is wanted `now`. */
export function useLate<T>(value: T, first: T = value, now = false): T {
  const late = useRef({ shown: first, due: false }).current;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  if (now || late.due) late.shown = value;
  late.due = false;
  useLayoutEffect(() => {
    if (late.shown === value) return;
    void afterPaint().then(() => {
      late.due = true;
      redraw();
    });
  });
  return late.shown;
}

interface LaterProps {
  now?: boolean;
  /** Shown in the very first frame, in place of the contents. */
  standIn?: ComponentChildren;
  children: ComponentChildren;
}

/** For what is out of view, or only follows from a result: it stays as it was until the result is painted. */
export function Later({ now, standIn, children }: LaterProps): ComponentChildren {
  return useLate(children, standIn, now);
}
