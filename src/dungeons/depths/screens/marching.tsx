import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { IconButton, Row, Sheet, sheet } from '../../../ui';
import type { Depths } from '../records';
import { marchingOrder, moveInOrder } from '../rules/marching';

const marchingSheet = sheet('marching');

export function Marching({ dungeon }: { dungeon: Depths }): VNode {
  const order = marchingOrder(records, dungeon);
  const row = { icon: 'gi:footprint', title: 'Marching order' } as const;
  if (order.length === 0) return <Row {...row} detail="Gather a party first" to="/party" />;
  const move = (who: string, by: number): void => act(moveInOrder, { id: dungeon.id, who, by });
  return (
    <>
      <Row {...row} detail={order.map(({ name }) => name).join(', ')} onClick={() => marchingSheet.open()} />
      {marchingSheet.value && (
        <Sheet of={marchingSheet} title={row.title}>
          <div class="rows">
            {order.map(({ id, name, icon }, place) => (
              <Row key={id} icon={icon} title={`${place + 1}. ${name}`}>
                <IconButton
                  icon="up"
                  caption="Forward"
                  label={`${name} forward`}
                  disabled={place === 0}
                  onClick={() => move(id, -1)}
                />
                <IconButton
                  icon="down"
                  caption="Back"
                  label={`${name} back`}
                  disabled={place === order.length - 1}
                  onClick={() => move(id, 1)}
                />
              </Row>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
