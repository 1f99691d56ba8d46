import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import { classes, Pressable, Slot, Stepper } from '../../../ui';
import { Party, RATION_LIMIT } from '../records';
import { foodDaysText, foodSupplyOf, foodSupplyText } from '../rules/food';
import { foodSheet } from './food-sheet';

export function RationStepper({ party }: { party: Party }): VNode {
  return useMemo(
    () => (
      <Stepper
        label="Rations in stock"
        caption="rations in stock"
        value={party.rations}
        max={RATION_LIMIT}
        onChange={(rations) =>
          act(edit(Party, party.id, { rations }, `${counted(rations, 'ration')} in stock`))
        }
      />
    ),
    [party],
  );
}

/** The days of food left and the Eat button. */
export function FoodBar({ party }: { party: Party }): VNode {
  const food = foodSupplyOf(records, party.id);
  return (
    <div class="party-food-bar">
      <Pressable class="party-food" onClick={() => foodSheet.open()}>
        <span class="party-words">
          <b class={classes(food.days === 0 && 'miss')}>{foodDaysText(food)}</b>
          <small>{foodSupplyText(food)}</small>
        </span>
      </Pressable>
      <Slot name="party-meal" id={party.id} />
    </div>
  );
}
