import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { act, FORMAT, localSignal } from '../../../store';
import { isPlayer, Sheet, type SheetHandle, sheet } from '../../../ui';
import { handIn, handOver } from '../../exchange/rules/send';
import { Send, type Transport } from './send';

export const sendSheet: SheetHandle = sheet('send');
export const withMaps: Signal<boolean> = localSignal('share-maps', true);

/** The GM's parcel for `player`, or on a player's device their own for the GM. */
export function SendSheet({ player }: { player: string }): VNode {
  const title = isPlayer.value ? 'For the GM' : `For ${player}`;
  function make(carrier: Transport): unknown {
    const portraits = carrier === 'file';
    let made: unknown;
    const keep = ({ parcel }: { parcel: unknown }): void => {
      made = parcel;
    };
    if (isPlayer.value) act(handIn, { format: FORMAT, portraits }, keep);
    else act(handOver, { format: FORMAT, player, portraits, maps: withMaps.value }, keep);
    return made;
  }
  return (
    <Sheet of={sendSheet} title={title}>
      <Send key={player} make={make} name={title} />
      <p class="muted">On the other device, tap Share, then Receive. Drawn portraits go only by file.</p>
    </Sheet>
  );
}
