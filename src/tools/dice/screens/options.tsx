import type { VNode } from 'preact';
import { Toggle } from '../../../ui';
import { allowShaking, canShake, canVibrate, shakeToRollOn, vibrate, vibrationOn } from './motion';

export function Options(): VNode {
  return (
    <div class="rows">
      <Toggle
        label="Vibrate"
        detail={canVibrate ? 'A short buzz with each roll or card' : 'This browser cannot vibrate'}
        disabled={!canVibrate}
        on={canVibrate && vibrationOn.value}
        onChange={(on) => {
          vibrationOn.value = on;
          vibrate();
        }}
      />
      <Toggle
        label="Shake to roll"
        detail={canShake ? 'Rolls the pool while the tray is open' : 'This browser cannot sense motion'}
        disabled={!canShake}
        on={canShake && shakeToRollOn.value}
        onChange={(on) => {
          if (on) void allowShaking();
          else shakeToRollOn.value = false;
        }}
      />
    </div>
  );
}
