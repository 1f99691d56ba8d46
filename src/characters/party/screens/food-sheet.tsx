import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { Row, Sheet, type SheetHandle, sheet } from '../../../ui';
import type { Party } from '../records';
import { getCreature } from '../rules/creatures';
import { foodDaysText, foodSupplyOf } from '../rules/food';
import { gearName } from '../rules/gear';

export const foodSheet: SheetHandle = sheet('food');

/** Where the party's food is. */
export function FoodSheet({ party }: { party: Party }): VNode {
  const food = foodSupplyOf(records, party.id);
  return (
    <Sheet of={foodSheet} title="Food">
      <p class="card figure">
        <b>{foodDaysText(food)}</b>
        <small>
          {counted(food.rations, 'ration')}, at {food.rationsADay} a day. Eaten from the top of this list.
        </small>
      </p>
      <div class="rows">
        <Row icon="gi:meat" title="The party’s stock" detail={counted(food.stock, 'ration')} />
        {food.carried.map((item) => {
          const { id, type, name } = getCreature(records, item.owner);
          return (
            <Row
              key={item.id}
              icon="gi:knapsack"
              title={gearName(item)}
              detail={`${counted(item.uses, 'ration')}, with ${name}`}
              to={
                type === 'dependant'
                  ? `/party?mouth=${id}`
                  : `/${type === 'follower' ? 'followers' : 'party'}/${id}`
              }
            />
          );
        })}
        {food.provisions > 0 && (
          <Row
            icon="gi:knapsack"
            title={counted(food.provisions, 'provision')}
            detail="Each feeds everyone for a day"
          />
        )}
      </div>
    </Sheet>
  );
}
