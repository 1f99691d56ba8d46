import type { VNode } from 'preact';
import { Sheet, sheet } from '../../ui';
import { ItemCard } from './item-card';
import { findItem } from './items';

const handle = sheet('look-up');

/** One thing over any screen: a game term's rule, or a pin. `id` is a search item's key. */
export default function LookUpSheet({ id }: { id: string }): VNode {
  const item = findItem(id);
  return (
    // The key brings it to the top when a term is tapped in a sheet that lies over it.
    <Sheet key={id} of={handle} title={item?.title ?? 'Nothing found'}>
      {item ? <ItemCard item={item} untitled /> : <p>Rushlight has nothing at this address.</p>}
    </Sheet>
  );
}
