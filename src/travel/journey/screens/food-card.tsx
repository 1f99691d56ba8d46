import type { VNode } from 'preact';
import { foodDaysText, foodSupplyOf, foodSupplyText } from '../../../characters/party/rules/food';
import { activeParty } from '../../../characters/party/rules/parties';
import { records } from '../../../store/client';
import { Pressable } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { journeyOf } from '../rules/journey';

export default function FoodCard(): VNode | null {
  const party = activeParty(records);
  // A journey's own strip shows the food.
  if (!party || journeyOf(records, party.id)) return null;
  const larder = foodSupplyOf(records, party.id);
  return (
    <Pressable class="card figure" to="/party">
      <small>Food</small>
      <b class={classes(larder.days === 0 && 'miss')}>{foodDaysText(larder)}</b>
      <small>{foodSupplyText(larder)}</small>
    </Pressable>
  );
}
