import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { Party } from '../records';
import { dailyRationsOf, eat, foodSupplyOf, whoGoesWithout } from '../rules/food';
import { appetiteText } from './dependants';

export const foodShortageSheet: SheetHandle = sheet('short');

export function FoodShortageSheet({ party }: { party: Party }): VNode {
  const larder = foodSupplyOf(records, party.id);
  const [picked, pick] = useState<string[]>();
  const without = picked ?? whoGoesWithout(larder);
  const wanted = dailyRationsOf(larder.eaters.filter(({ id }) => !without.includes(id)));
  const lacking = wanted - larder.rations;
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
          {lacking > 0
            ? `${counted(lacking, 'ration')} short`
            : wanted > 0
              ? `Eat ${counted(wanted, 'ration')}`
              : 'All go hungry'}
        </Button>
      }
    >
      <p class="muted">
        The party needs {counted(larder.rationsADay, 'ration')} and has {larder.rations}. Those ticked go
        hungry.
      </p>
      <div class="rows scrolls">
        {larder.eaters.map((eater) => (
          <Toggle
            key={eater.id}
            tick
            label={eater.name}
            detail={appetiteText(eater)}
            on={without.includes(eater.id)}
            onChange={(on) => pick(on ? [...without, eater.id] : without.filter((id) => id !== eater.id))}
          />
        ))}
      </div>
    </Sheet>
  );
}
