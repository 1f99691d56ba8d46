import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Depths } from '../../depths/records';
import { OwnTable } from '../../tables/records';
import { Dungeon } from '../../tarot/records';
import { OwnRealm } from '../../tarot/records/realms';
import { contentsOf, giftName, giftOf } from '../rules/gifts';
import { Send } from './carriers/send';

export default function GiftSheet({ id }: { id: string }): VNode | null {
  if (
    !(
      records.find(Dungeon, id) ??
      records.find(Depths, id) ??
      records.find(OwnRealm, id) ??
      records.find(OwnTable, id)
    )
  )
    return null;
  const gift = giftOf(records, id);
  return (
    <Sheet of={sheet('gift')} title={`Send ${giftName(gift)}`}>
      <p>{contentsOf(gift).join(' ')} It is for a GM’s device: its secrets go too.</p>
      <Send key={id} make={() => gift} name={giftName(gift)} />
    </Sheet>
  );
}
