import type { VNode } from 'preact';
import { Depths, Dungeon, OwnRealm } from '../../../dungeons';
import { records } from '../../../store';
import { OwnTable } from '../../../tools';
import { Sheet, sheet } from '../../../ui';
import { contentName, describeContent, sharedContentOf } from '../../exchange/rules/shared-content';
import { Send } from './send';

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
      <Send key={id} make={() => gift} name={contentName(gift)} />
    </Sheet>
  );
}
