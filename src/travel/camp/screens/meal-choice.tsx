import type { VNode } from 'preact';
import type { FoodSupply } from '../../../characters';
import { toggled } from '../../../engine';
import { Choice, Toggle } from '../../../ui';
import type { MealPlan } from '../rules/meal';

/** Who goes without tonight, and whether a provision is opened. */
export function MealChoice({
  food,
  plan,
  onChange,
}: {
  food: FoodSupply;
  plan: MealPlan;
  onChange: (patch: MealPlan) => void;
}): VNode {
  const { without = [], provision = false } = plan;
  return (
    <>
      <Choice
        label={
          food.days === 0 ? 'Short rations: who goes without, and does not heal' : 'Does anyone go without?'
        }
        options={food.eaters.map(({ id, name }) => [id, name] as const)}
        value={without}
        onChoose={(who) => onChange({ without: toggled(without, who, !without.includes(who)) })}
      />
      {food.provisions > 0 && (
        <div class="rows">
          <Toggle
            label="Provisions first"
            detail="One feeds everyone for a day"
            on={provision}
            onChange={(on) => onChange({ provision: on })}
          />
        </div>
      )}
    </>
  );
}
