import type { VNode } from 'preact';
import { activeParty, foodDaysText, foodSupplyOf, foodSupplyText } from '../../../characters';
import { records } from '../../../store';
import { classes, Pressable } from '../../../ui';
import { journeyOf } from '../rules/journey';

export default function FoodCard({ id }: { id: string }): VNode | null {
  const party = activeParty(records);
  // On the home screen, which gives no id, a journey's own strip shows the food.
  if (!party || (!id && journeyOf(records, party.id))) return null;
  const food = foodSupplyOf(records, party.id);
  return (
    <Pressable class="card figure" to="/party">
      <small>Food</small>
      <b class={classes(food.days === 0 && 'miss')}>{foodDaysText(food)}</b>
      <small>{foodSupplyText(food)}</small>
    </Pressable>
  );
}
