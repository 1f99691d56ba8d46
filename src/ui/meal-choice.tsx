import type { VNode } from 'preact';
import { toggled } from '../engine';
import { Choice } from './choice';
import { Toggle } from './toggle';

interface Plan {
  without?: readonly string[];
  provision?: boolean;
}

interface MealChoiceProps {
  food: { eaters: readonly { id: string; name: string }[]; days: number | undefined; provisions: number };
  label?: string;
  plan: Plan;
  onChange: (patch: Plan) => void;
}

/** Who goes without tonight, and whether a provision is opened. */
export function MealChoice({
  food,
  label = food.days === 0 ? 'Short rations: who goes without, and does not heal' : 'Does anyone go without?',
  plan: { without = [], provision = false },
  onChange,
}: MealChoiceProps): VNode {
  return (
    <>
      <Choice
        label={label}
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
