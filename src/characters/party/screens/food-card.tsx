import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { journeyOf } from '../../../travel/journey/rules/journey';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { daysText, larderOf, larderText } from '../rules/food';
import { activeParty } from '../rules/parties';

export default function FoodCard(): VNode | null {
  const party = activeParty(records);
  // A journey's own strip shows the food.
  if (!party || journeyOf(records, party.id)) return null;
  const larder = larderOf(records, party.id);
  return (
    <Tap class="card figure" to="/party">
      <small>Food</small>
      <b class={classes(larder.days === 0 && 'miss')}>{daysText(larder)}</b>
      <small>{larderText(larder)}</small>
    </Tap>
  );
}
