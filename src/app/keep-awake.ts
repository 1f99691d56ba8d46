import { effect, type Signal } from '@preact/signals';
import { localSignal } from '../store/device-storage';

export const keepAwake: Signal<boolean> = localSignal('keep-awake', false);

export function followKeepAwake(): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const hold = (): void => {
    if (!keepAwake.value) void lock?.then((held) => held?.release());
    else if (!lock && !document.hidden) {
      const forget = (): undefined => (lock = undefined);
      lock = navigator.wakeLock?.request('screen').then((held) => {
        held.onrelease = forget;
        return held;
      }, forget);
    }
  };
  effect(hold);
  // The lock is lost whenever the app is hidden, and some browsers grant it only after a tap.
  document.addEventListener('visibilitychange', hold);
  document.addEventListener('click', hold);
}
