import type { VNode } from 'preact';
import { records } from '../../../store';
import { makeParcel, type Receiver } from '../../exchange/client';
import { heldAmong } from '../../exchange/pictures';
import { picturesLacking } from '../../exchange/rules/pictures';
import { SendWithPictures } from './send-with-pictures';

/** A parcel for another device, with the pictures that it lacks. A new `key` makes it afresh. */
export function SendParcel({ receiver, name }: { receiver: Receiver; name: string }): VNode {
  async function make(): Promise<{ parcel: object; hashes: string[] }> {
    const parcel = await makeParcel(receiver);
    const lacking = picturesLacking(records, parcel, receiver.to === 'player' && receiver.everything);
    return { parcel, hashes: await heldAmong(lacking) };
  }
  return <SendWithPictures make={make} name={name} />;
}
