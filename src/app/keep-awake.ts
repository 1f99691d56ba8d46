import { effect, type Signal } from '@preact/signals';
import { localSignal } from '../store';

export const keepAwake: Signal<boolean> = localSignal('keep-awake', false);

export function followKeepAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const sync = (): void => {
    if (!keepAwake.value) void lock?.then((sentinel) => sentinel?.release());
    else if (!lock && !document.hidden) {
      const forget = (): undefined => (lock = undefined);
      lock = navigator.wakeLock?.request('screen').then((sentinel) => {
        sentinel.onrelease = forget;
        return sentinel;
      }, forget);
    }
  };
  effect(sync);
  // The lock is lost whenever the app is hidden, and some browsers grant it only after a tap.
  document.addEventListener('visibilitychange', sync);
  document.addEventListener('click', sync);
}
