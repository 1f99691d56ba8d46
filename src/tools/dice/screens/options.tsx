import type { VNode } from 'preact';
import { Toggle } from '../../../ui/toggle';
import { allowShaking, buzz, canShake, canVibrate, shaking, vibrating } from './motion';

export function Options(): VNode {
  return (
    <div class="rows">
      <Toggle
        label="Vibrate"
        detail={canVibrate ? 'A short buzz with each roll or card' : 'This browser cannot vibrate'}
        disabled={!canVibrate}
        on={canVibrate && vibrating.value}
        onChange={(on) => {
          vibrating.value = on;
          buzz();
        }}
      />
      <Toggle
        label="Shake to roll"
        detail={canShake ? 'Rolls the pool while the tray is open' : 'This browser cannot sense motion'}
        disabled={!canShake}
        on={canShake && shaking.value}
        onChange={(on) => {
          if (on) void allowShaking();
          else shaking.value = false;
        }}
      />
    </div>
  );
}
