import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls `leave` whenever what is being typed may be about to be left: a tap elsewhere, hiding, unmounting. */
export function useLeaving(leave: () => void): void {
  const latest = useRef(leave);
  latest.current = leave;
  useLayoutEffect(() => {
    const call = (): void => latest.current();
    // Safari does not blur a text box when a button is tapped.
    const tapped = ({ target }: Event): void => {
      if (target !== document.activeElement) call();
    };
    document.addEventListener('click', tapped, true);
    document.addEventListener('visibilitychange', call);
    return () => {
      document.removeEventListener('click', tapped, true);
      document.removeEventListener('visibilitychange', call);
      call();
    };
  }, []);
}
