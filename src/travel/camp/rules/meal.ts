import {
  eat,
  type FoodSupply,
  foodSupplyOf,
  type MealPlan,
  mealCost,
  whoGoesWithout,
} from '../../../characters';
import { counted, type Draft } from '../../../engine';

/** "Eat 4 of 19", or what is lacking. */
export function mealHint(food: FoodSupply, plan: MealPlan): string {
  const { opensProvision, rations, lacking } = mealCost(food, plan);
  if (lacking > 0) return `${counted(lacking, 'ration')} short`;
  return opensProvision ? 'Eat 1 provision' : `Eat ${rations} of ${food.rations}`;
}

export function eatMeal(
  draft: Draft,
  party: string,
  { without, provision }: MealPlan = {},
): { text: string; eaten: number } {
  const food = foodSupplyOf(draft, party);
  return food.eaters.length > 0
    ? eat(draft, { party, provision, without: without ?? whoGoesWithout(food) })
    : { text: 'No one needs food', eaten: 0 };
}
