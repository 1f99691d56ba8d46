import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../engine';
import { Toggle } from '../../../ui';
import { encodePictures } from '../../exchange/pictures';
import { PARCEL_LIMIT } from '../parcel-text';
import { Send } from './send';

interface SendWithPicturesProps {
  /** Gives a parcel, and the hashes of the pictures that should go with it. */
  make: () => Promise<{ parcel: object; hashes: string[] }>;
  name: string;
}

/** Adds to a parcel the pictures that fit, unless they are switched off. A new `key` makes it afresh. */
export function SendWithPictures({ make, name }: SendWithPicturesProps): VNode {
  const [withPictures, setWithPictures] = useState(true);
  const [{ wanted, sent }, setCount] = useState({ wanted: 0, sent: 0 });
  async function makeWhole(): Promise<object> {
    const { parcel, hashes } = await make();
    const isBare = hashes.length === 0 || !withPictures;
    const room = (): number => PARCEL_LIMIT - new Blob([JSON.stringify({ ...parcel, pictures: [] })]).size;
    const pictures = isBare ? [] : await encodePictures(hashes, room());
    setCount({ wanted: hashes.length, sent: pictures.length });
    return isBare ? parcel : { ...parcel, pictures };
  }
  return (
    <>
      <Send key={withPictures} make={makeWhole} name={name} />
      {wanted > 0 && (
        <div class="rows">
          <Toggle
            label={`With ${counted(wanted, 'picture')}`}
            detail={
              sent > 0 && sent < wanted
                ? `This parcel has room for ${sent}. The rest go once the other device has answered`
                : 'Pictures need a file. Leave them out to use QR codes'
            }
            on={withPictures}
            onChange={setWithPictures}
          />
        </div>
      )}
    </>
  );
}
