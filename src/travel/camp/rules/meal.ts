import { dailyRationsOf, eat, type FoodSupply, foodSupplyOf, whoGoesWithout } from '../../../characters';
import { counted, type Draft } from '../../../engine';

export interface MealPlan {
  without?: readonly string[];
  /** Opens a provision even if there are enough rations. */
  provision?: boolean;
}

/** What a meal takes: a provision, or else `rations`, of which `lacking` are not there. */
export function mealCost(
  food: FoodSupply,
  { without = [], provision }: MealPlan,
): { opensProvision: boolean; rations: number; lacking: number } {
  const wanted = dailyRationsOf(food.eaters.filter(({ id }) => !without.includes(id)));
  const opensProvision = food.provisions > 0 && wanted > 0 && (provision || wanted > food.rations);
  const rations = opensProvision ? 0 : wanted;
  return { opensProvision, rations, lacking: Math.max(0, rations - food.rations) };
}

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
