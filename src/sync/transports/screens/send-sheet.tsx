import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { localSignal } from '../../../store';
import { isPlayer, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { Receiver } from '../../exchange/client';
import { SendParcel } from './send-parcel';

export const sendSheet: SheetHandle = sheet('send');
export const withMaps: Signal<boolean> = localSignal('share-maps', true);

/** The GM's parcel for `player`, or on a player's device their own for the GM. */
export function SendSheet({ player }: { player: string }): VNode {
  const [everything, setEverything] = useState(false);
  const title = isPlayer.value ? 'For the GM' : `For ${player}`;
  const receiver: Receiver = isPlayer.value
    ? { to: 'gm' }
    : { to: 'player', player, maps: withMaps.value, everything };
  return (
    <Sheet of={sendSheet} title={title}>
      <SendParcel key={`${player}/${everything}`} receiver={receiver} name={title} />
      <p class="muted">On the other device, tap Share, then Receive.</p>
      {!isPlayer.value && (
        <div class="rows">
          <Toggle
            label="Send everything"
            detail="For a new or restored device"
            on={everything}
            onChange={setEverything}
          />
        </div>
      )}
    </Sheet>
  );
}
