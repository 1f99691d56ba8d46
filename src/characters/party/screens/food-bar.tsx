import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Slot } from '../../../ui/slot';
import { Stepper } from '../../../ui/stepper';
import { Party, RATION_LIMIT } from '../records';
import { daysText, larderOf, larderText } from '../rules/food';
import { foodSheet } from './food-sheet';

/** The days of food left, the stock of rations and the Eat button. */
export function FoodBar({ party }: { party: Party }): VNode {
  const larder = larderOf(records, party.id);
  return (
    <div class="party-food-bar">
      <Tap class="party-food" onClick={() => foodSheet.open()}>
        <span class="party-words">
          <b class={classes(larder.days === 0 && 'miss')}>{daysText(larder)}</b>
          <small>{larderText(larder)}</small>
        </span>
      </Tap>
      <Stepper
        label="Rations in stock"
        caption="in stock"
        value={party.rations}
        max={RATION_LIMIT}
        onChange={(rations) =>
          act(edit(Party, party.id, { rations }, `${counted(rations, 'ration')} in stock`))
        }
      />
      <Slot name="party-meal" id={party.id} />
    </div>
  );
}
