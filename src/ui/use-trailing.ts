import { effect } from '@preact/signals';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import { afterPaint } from './after-paint';

/** Gives what `read` gives. When that changes, the component renders again, but only after the frame in hand. */
export function useTrailing<T>(read: () => T): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const stop = useRef<() => void>(undefined);
  useLayoutEffect(() => () => stop.current?.(), []);
  stop.current?.();
  let answer: [T] | undefined;
  stop.current = effect(() => {
    // The second run reads nothing, and so is the last.
    if (answer) void afterPaint().then(() => redraw());
    else answer = [read()];
  });
  return (answer as [T])[0];
}
