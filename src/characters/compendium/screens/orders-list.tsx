import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { IconButton, Row } from '../../../ui';
import type { Character } from '../../party/records';
import { alliesIn } from '../../party/rules/creatures';
import { Orders } from '../records';
import { endOrders } from '../rules/orders';

/** The orders that a character is under, and for a Leader everyone's. */
export function OrdersList({ character, leads }: { character: Character; leads: boolean }): VNode | null {
  const orders = (leads ? alliesIn(records, character.party) : [character]).flatMap(({ id, name }) =>
    records.where(Orders, 'who', id).map((order) => ({ ...order, name })),
  );
  if (orders.length === 0) return null;
  return (
    <div class="rows">
      {orders.map(({ id, name, lasting }) => (
        <Row key={id} title={name} detail={`Under orders: +1 ${lasting ? 'ongoing' : 'forward'}`}>
          <IconButton icon="close" label={`End ${name}’s orders`} onClick={() => act(endOrders, id)} />
        </Row>
      ))}
    </div>
  );
}
