import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls `leave` when the user may be leaving a text box: on a tap elsewhere, on hiding and on unmounting. */
export function useOnLeave(leave: () => void): void {
  const latest = useRef(leave);
  latest.current = leave;
  useLayoutEffect(() => {
    const call = (): void => latest.current();
    // Safari does not blur a text box when a button is tapped.
    const onClick = ({ target }: Event): void => {
      const keepsFocus = target instanceof Element && target.closest('[data-keeps-focus]');
      if (target !== document.activeElement && !keepsFocus) call();
    };
    document.addEventListener('click', onClick, true);
    document.addEventListener('visibilitychange', call);
    return () => {
      document.removeEventListener('click', onClick, true);
      document.removeEventListener('visibilitychange', call);
      call();
    };
  }, []);
}
