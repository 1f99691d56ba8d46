import type { VNode } from 'preact';
import { eat, foodSupplyOf } from '../../../characters';
import { act, records } from '../../../store';
import { Button, sheet } from '../../../ui';
import { journeyOf } from '../rules/journey';

/** A journey charges for food at its camps, so on the road this leads there and the party never eats twice. */
export default function EatButton({ id: party }: { id: string }): VNode {
  const eatMeal = (): void =>
    foodSupplyOf(records, party).days === 0 ? sheet('short').open() : act(eat, { party });
  return journeyOf(records, party) ? (
    <Button to="/travel" hint="on the road">
      Eat
    </Button>
  ) : (
    <Button look="main" onClick={eatMeal}>
      Eat
    </Button>
  );
}
