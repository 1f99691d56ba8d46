import type { VNode } from 'preact';
import { Depths, Dungeon, OwnRealm } from '../../../dungeons';
import { picturesIn } from '../../../engine';
import { records } from '../../../store';
import { OwnTable } from '../../../tools';
import { Sheet, sheet } from '../../../ui';
import { heldAmong } from '../../exchange/pictures';
import { contentName, describeContent, sharedContentOf } from '../../exchange/rules/shared-content';
import { SendWithPictures } from './send-with-pictures';

export default function SendContentSheet({ id }: { id: string }): VNode | null {
  if (
    !(
      records.find(Dungeon, id) ??
      records.find(Depths, id) ??
      records.find(OwnRealm, id) ??
      records.find(OwnTable, id)
    )
  )
    return null;
  const gift = sharedContentOf(records, id);
  return (
    <Sheet of={sheet('gift')} title={`Send ${contentName(gift)}`}>
      <p>{describeContent(gift).join(' ')} It is for a GM’s device: its secrets go too.</p>
      <SendWithPictures
        key={id}
        make={async () => ({
          parcel: gift,
          hashes: await heldAmong(picturesIn(gift).map(({ hash }) => hash)),
        })}
        name={contentName(gift)}
      />
    </Sheet>
  );
}
