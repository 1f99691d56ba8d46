import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { foodSupplyOf, getCreature, type MealPlan, mealCost, whoGoesWithout } from '../../../characters';
import { edit, type Fields, listed } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, MealChoice, RollButtons, Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import { mealHint } from '../../camp/rules/meal';
import type { Journey } from '../../journey/records';
import { lastBreathsOwed } from '../../journey/rules/last-breaths';
import { WildsTravel } from '../records';
import { makeCamp, watchOrder, whoGoesThirsty } from '../rules/camp';
import { wildsTravelOf } from '../rules/travel';
import { RoleChoice } from './role-choice';

export const campSheet: SheetHandle = sheet('camp');

const HEADWAYS = { 1: 'A full day', 0.5: 'Half', 0: 'None' };

export function CampSheet({ journey }: { journey: Journey }): VNode {
  const travel = wildsTravelOf(records, journey.id);
  const food = foodSupplyOf(records, journey.party);
  const [picked, pick] = useState<MealPlan>({});
  const [watched, setWatched] = useState(true);
  const plan = { without: whoGoesWithout(food), ...picked };
  const { lacking } = mealCost(food, plan);
  const order = watchOrder(records, journey);
  const thirsty = whoGoesThirsty(records, journey).map(({ name }) => name);
  const change = (patch: Partial<Fields<WildsTravel>>, text: string): void =>
    act(edit(WildsTravel, travel.id, patch, text));
  const moveFirst = (who: string): void => {
    const others = order.map(({ id }) => id).filter((id) => id !== who);
    change({ watch: [who, ...others] }, `${getCreature(records, who).name} takes the first watch`);
  };
  return (
    <Sheet
      of={campSheet}
      title="Make Camp"
      wide
      dock={
        <RollButtons
          disabled={lacking > 0}
          hint={mealHint(food, plan)}
          onRoll={() => act(makeCamp, { id: journey.id, ...plan, watched }, campSheet.close)}
        >
          Eat and sleep
        </RollButtons>
      }
    >
      <div class="panes">
        <div class="stack">
          {lastBreathsOwed(records, journey.party).map((line) => (
            <p key={line} class="miss">
              {line}
            </p>
          ))}
          <Choice
            label="Ground gained today"
            options={([1, 0.5, 0] as const).map((headway) => [headway, HEADWAYS[headway]] as const)}
            value={travel.headway}
            onChoose={(headway) => change({ headway }, `Ground gained today: ${HEADWAYS[headway]}`)}
          />
          <RoleChoice journey={journey} move="wilds/manage-provisions" label="Who Manages Provisions" />
          <MealChoice food={food} plan={plan} onChange={(patch) => pick({ ...picked, ...patch })} />
          {thirsty.length > 0 && <p class="miss">No water, and no healing, for {listed(thirsty)}.</p>}
        </div>
        <div class="stack">
          <div class="rows">
            <Toggle
              label="Dangerous lands"
              detail="Set watches and roll for the night"
              on={watched}
              onChange={setWatched}
            />
          </div>
          {watched && (
            <>
              <Choice
                label="Watch order: tap to go first"
                options={order.map(({ id, name }, at) => [id, `${at + 1}. ${name}`] as const)}
                value={undefined}
                onChoose={moveFirst}
              />
              <RoleChoice journey={journey} move="wilds/make-camp" label="Who rolls for the night" />
            </>
          )}
        </div>
      </div>
    </Sheet>
  );
}
