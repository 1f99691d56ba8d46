import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { localSignal, showError } from '../../../store';
import { shakeDetector } from '../rules/shake';

export const vibrationOn: Signal<boolean> = localSignal('vibrate', false);
export const shakeToRollOn: Signal<boolean> = localSignal('shake', false);

// A computer's browser offers both calls, and has neither a motor nor a sensor.
const handheld = navigator.maxTouchPoints > 0;
export const canVibrate: boolean = handheld && 'vibrate' in navigator;
export const canShake: boolean = handheld && 'DeviceMotionEvent' in window;

export function vibrate(): void {
  if (canVibrate && vibrationOn.value) navigator.vibrate([18, 40, 12]);
}

/** Safari gives motion only when asked during a tap. */
export async function allowShaking(): Promise<void> {
  const sensor = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  const answer = await sensor.requestPermission?.().catch(() => 'denied');
  shakeToRollOn.value = answer !== 'denied';
  if (!shakeToRollOn.value) showError('Shake to roll needs motion access, which the browser refused.');
}

export function useShake(onShake: () => void): void {
  const on = canShake && shakeToRollOn.value;
  useEffect(() => {
    if (!on) return;
    const listening = new AbortController();
    const { signal } = listening;
    const shaken = shakeDetector();
    const onMotion = ({ accelerationIncludingGravity: force, timeStamp }: DeviceMotionEvent): void => {
      if (force && shaken(Math.hypot(force.x ?? 0, force.y ?? 0, force.z ?? 0), timeStamp)) onShake();
    };
    addEventListener('devicemotion', onMotion, { signal });
    // Safari forgets its answer when the app is closed.
    addEventListener('click', () => shakeToRollOn.peek() && void allowShaking(), { signal, once: true });
    return () => listening.abort();
  }, [on, onShake]);
}
