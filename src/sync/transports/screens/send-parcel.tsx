import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../engine';
import { Toggle } from '../../../ui';
import { makeParcel, type Receiver } from '../../exchange/client';
import { encodePictures, picturesToSend } from '../../exchange/pictures';
import { PARCEL_LIMIT } from '../parcel-text';
import { Send } from './send';

/** A parcel for another device, with the pictures that it lacks. A new `key` makes it afresh. */
export function SendParcel({ receiver, name }: { receiver: Receiver; name: string }): VNode {
  const [withPictures, setWithPictures] = useState(true);
  const [count, setCount] = useState({ lacking: 0, sent: 0 });
  async function make(): Promise<unknown> {
    const parcel = await makeParcel(receiver);
    const lacking = await picturesToSend(parcel, receiver.to === 'player' && receiver.everything);
    if (lacking.length === 0 || !withPictures) {
      setCount({ lacking: lacking.length, sent: 0 });
      return parcel;
    }
    const room = PARCEL_LIMIT - new Blob([JSON.stringify({ ...parcel, pictures: [] })]).size;
    const pictures = await encodePictures(lacking, room);
    setCount({ lacking: lacking.length, sent: pictures.length });
    return { ...parcel, pictures };
  }
  const { lacking, sent } = count;
  return (
    <>
      <Send key={withPictures} make={make} name={name} />
      {lacking > 0 && (
        <div class="rows">
          <Toggle
            label={`With ${counted(lacking, 'picture')}`}
            detail={
              sent > 0 && sent < lacking
                ? `This parcel has room for ${sent}. The rest go once the other device has answered`
                : 'Pictures need a file. Leave them for later to use QR codes'
            }
            on={withPictures}
            onChange={setWithPictures}
          />
        </div>
      )}
    </>
  );
}
