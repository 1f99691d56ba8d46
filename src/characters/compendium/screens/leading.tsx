import type { VNode } from 'preact';
import { act, records, store } from '../../../store/client';
import { isInEffect } from '../../../store/entry';
import { Button, IconButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Row } from '../../../ui/row';
import { followersOf } from '../../followers/rules/followers';
import { follow } from '../../moves/rules/consequences';
import { rollIn } from '../../moves/rules/roll';
import { Character } from '../../party/records';
import { livingIn } from '../../party/rules/parties';
import { Orders } from '../records';
import { endOrders, giveOrders, nameOf, raiseLoyalty } from '../rules/lead';

function alliesOf({ party }: Character): { id: string; name: string }[] {
  return [...livingIn(records, party), ...followersOf(records, party)];
}

/** The orders that a character is under, and for a Leader everyone's. */
export function StandingOrders({ character, leads }: { character: Character; leads: boolean }): VNode | null {
  const orders = (leads ? alliesOf(character) : [character]).flatMap(({ id }) =>
    records.where(Orders, 'who', id),
  );
  if (orders.length === 0) return null;
  return (
    <div class="rows">
      {orders.map(({ id, who, lasting }) => (
        <Row
          key={id}
          title={nameOf(records, who)}
          detail={`Under orders: +1 ${lasting ? 'ongoing' : 'forward'}`}
        >
          <IconButton
            icon="close"
            label={`End ${nameOf(records, who)}’s orders`}
            onClick={() => act(endOrders, id)}
          />
        </Row>
      ))}
    </div>
  );
}

/** Whom a Leader's result helps. */
export default function Leading(): VNode | null {
  const entry = store.tail.value.filter(isInEffect).findLast(rollIn);
  const roll = entry && rollIn(entry);
  const leader = records.find(Character, roll?.character);
  const orders = roll?.move === 'wilds/give-orders';
  if (!roll || !leader || roll.band === 'miss' || !(orders || roll.move === 'wilds/mourn-the-dead'))
    return null;
  const lasting = roll.band === 'hit';
  const helped = orders
    ? alliesOf(leader).filter(({ id }) => id !== leader.id)
    : followersOf(records, leader.party);
  if (helped.length === 0 || roll.taken.includes('lead')) return null;
  const label = orders ? 'Who takes the orders' : '+1 Loyalty';
  const help = (...ids: string[]): void =>
    act(follow, {
      roll,
      consequence: {
        key: 'lead',
        label,
        apply: (draft) =>
          orders ? giveOrders(draft, { who: ids[0] ?? '', lasting }) : raiseLoyalty(draft, ids),
      },
    });
  if (lasting && !orders)
    return <Button onClick={() => help(...helped.map(({ id }) => id))}>+1 Loyalty for every follower</Button>;
  return (
    <Choice
      label={label}
      value={undefined}
      onChoose={help}
      options={helped.map(({ id, name }) => [id, name] as const)}
    />
  );
}
