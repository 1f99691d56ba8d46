import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, toggled } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { Party } from '../records';
import { eat, foodSupplyOf, mealCost, whoGoesWithout } from '../rules/food';
import { appetiteText } from './dependants';

export const foodShortageSheet: SheetHandle = sheet('short');

export function FoodShortageSheet({ party }: { party: Party }): VNode {
  const food = foodSupplyOf(records, party.id);
  const [picked, pick] = useState<string[]>();
  const without = picked ?? whoGoesWithout(food);
  const { opensProvision, rations, lacking } = mealCost(food, { without });
  const meal = opensProvision ? '1 provision' : rations > 0 && counted(rations, 'ration');
  return (
    <Sheet
      of={foodShortageSheet}
      title="Who goes without?"
      dock={
        <Button
          look="main"
          disabled={lacking > 0}
          onClick={() => act(eat, { party: party.id, without }, foodShortageSheet.close)}
        >
          {lacking > 0 ? `${counted(lacking, 'ration')} short` : meal ? `Eat ${meal}` : 'All go hungry'}
        </Button>
      }
    >
      <p class="muted">
        The party needs {counted(food.rationsADay, 'ration')} and has {food.rations}. Those ticked go hungry.
      </p>
      <div class="rows scrolls">
        {food.eaters.map((eater) => (
          <Toggle
            key={eater.id}
            tick
            label={eater.name}
            detail={appetiteText(eater)}
            on={without.includes(eater.id)}
            onChange={(on) => pick(toggled(without, eater.id, on))}
          />
        ))}
      </div>
    </Sheet>
  );
}
