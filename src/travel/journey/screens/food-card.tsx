import type { VNode } from 'preact';
import { daysText, larderOf, larderText } from '../../../characters/party/rules/food';
import { activeParty } from '../../../characters/party/rules/parties';
import { records } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { journeyOf } from '../rules/journey';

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
