import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  activeParty,
  alliesIn,
  foodSupplyOf,
  type MealPlan,
  mealCost,
  whoGoesWithout,
} from '../../../characters';
import { act, records } from '../../../store';
import { Button, EmptyState, MealChoice, Row, Screen, sheet, Toggle } from '../../../ui';
import { journeyOf } from '../../journey/rules/journey';
import { campHere } from '../rules/camp';
import { mealHint } from '../rules/meal';
import { Campers } from './campers';

function Camp({ party }: { party: string }): VNode {
  const [picked, pick] = useState<MealPlan>({});
  const [fed, setFed] = useState(false);
  const food = foodSupplyOf(records, party);
  const plan = { without: whoGoesWithout(food), ...picked };
  const travelling = journeyOf(records, party);
  const dock = travelling ? (
    <Button look="main" to="/travel" hint="The party eats and sleeps there">
      Back to the road
    </Button>
  ) : (
    <Button
      look="main"
      disabled={!fed && mealCost(food, plan).lacking > 0}
      hint={fed ? 'No rations' : mealHint(food, plan)}
      onClick={() => act(campHere, { party, fed, ...plan }, () => pick({}))}
    >
      Eat and sleep
    </Button>
  );
  return (
    <Screen title="Camp" back="/party" dock={dock}>
      <div class="panes">
        <Campers party={party} />
        <div class="stack">
          {!travelling && !fed && (
            <MealChoice food={food} plan={plan} onChange={(patch) => pick({ ...picked, ...patch })} />
          )}
          <div class="rows">
            {!travelling && (
              <Toggle
                label="Fed already"
                detail="By an inn, a host or an earlier meal"
                on={fed}
                onChange={setFed}
              />
            )}
            <Row
              icon="gi:campfire"
              title="Take Watch"
              detail="When something nears the camp"
              onClick={() => sheet('move').open('dw/take-watch')}
            />
            <Row icon="gi:beer-stein" title="Downtime" detail="Recover, Carouse and Bolster" to="/downtime" />
          </div>
        </div>
      </div>
    </Screen>
  );
}

export default function CampScreen(): VNode {
  const party = activeParty(records)?.id;
  if (party && alliesIn(records, party).length > 0) return <Camp party={party} />;
  return (
    <Screen title="Camp" back="/party" button={{ text: 'Go to the party', to: '/party' }}>
      <EmptyState icon="gi:campfire" title="No one to camp">
        In camp a party eats, heals, levels up and prepares its spells.
      </EmptyState>
    </Screen>
  );
}
