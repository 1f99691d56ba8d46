import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { journeyOf } from '../../../travel/journey/rules/journey';
import { Button, Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Stepper } from '../../../ui/stepper';
import { Party, RATION_LIMIT } from '../records';
import { daysText, eat, larderOf, larderText } from '../rules/food';
import { foodSheet } from './food-sheet';
import { shortSheet } from './short-sheet';

/** How long the food lasts, the stock, and the meal. */
export function Larder({ party }: { party: Party }): VNode {
  const larder = larderOf(records, party.id);
  const short = larder.days === 0;
  return (
    <div class="party-larder">
      <Tap class="party-food" onClick={() => foodSheet.open()}>
        <span class="party-words">
          <b class={classes(short && 'miss')}>{daysText(larder)}</b>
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
      {journeyOf(records, party.id) ? (
        // The journey charges for food, so it is never charged twice.
        <Button to="/travel" hint="on the road">
          Eat
        </Button>
      ) : (
        <Button look="main" onClick={() => (short ? shortSheet.open() : act(eat, { party: party.id }))}>
          Eat
        </Button>
      )}
    </div>
  );
}
