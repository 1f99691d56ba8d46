import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, records } from '../../../store';
import { Sheet, type SheetHandle, Stepper, sheet } from '../../../ui';
import { Item } from '../records';
import type { Creature } from '../rules/creatures';
import { gearName } from '../rules/gear';
import { giveCoins, giveItem, partsOf } from '../rules/giving';
import { Receivers } from './receivers';

/** Opens on an item's id, or on `coins`. */
export const giveSheet: SheetHandle = sheet('give');

export function GiveSheet({ from }: { from: Creature }): VNode | null {
  const item = records.find(Item, giveSheet.value);
  const all = item ? partsOf(item) : from.coins;
  const [chosen, choose] = useState(all);
  if (item ? item.owner !== from.id : giveSheet.value !== 'coins') return null;
  // A typed number and the tap on a name can both come before the next render.
  let latest = chosen;
  const give = (to: string): void =>
    item
      ? act(giveItem, { id: item.id, to, quantity: latest }, giveSheet.close)
      : act(giveCoins, { id: from.id, to, coins: latest }, giveSheet.close);
  return (
    <Sheet of={giveSheet} title={`Give ${item ? gearName(item) : 'coins'} to`}>
      {all > 1 && (
        <Stepper
          label="How many"
          caption={item?.quantity === 1 ? `How many ${item.unit}` : undefined}
          value={chosen}
          min={1}
          max={all}
          onChange={(count) => {
            latest = count;
            choose(count);
          }}
        />
      )}
      <Receivers from={from} withCoins={!item} onPick={give} />
    </Sheet>
  );
}
