import type { VNode } from 'preact';
import { Sheet, sheet } from '../../ui';
import { ItemCard } from './item-card';
import { findItem } from './items';

const handle = sheet('look-up');

/** One thing over any screen: a game term's rule, or a pin. `id` is a search item's key. */
export default function LookUpSheet({ id }: { id: string }): VNode {
  const item = findItem(id);
  return (
    <Sheet of={handle} title={item?.title ?? 'Nothing found'}>
      {item ? <ItemCard item={item} untitled /> : <p>Rushlight has nothing at this address.</p>}
    </Sheet>
  );
}
