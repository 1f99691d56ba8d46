import type { VNode } from 'preact';
import { counted, edit } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, Sheet, type SheetHandle, Stepper, sheet, TextField, Toggle } from '../../../ui';
import { DISTANCE_LIMIT, Journey } from '../../journey/records';
import { WATER_LIMIT, WildsTravel } from '../records';
import { stopJourney } from '../rules/camp';
import { paceOf, setDryCountry, wildsTravelOf } from '../rules/travel';
import { DAY_LIMIT, PACES } from './setup-screen';

export const routeSheet: SheetHandle = sheet('route');

export function RouteSheet({ journey }: { journey: Journey }): VNode {
  const { id, left, total } = journey;
  const travel = journey.procedure === 'wilds' ? wildsTravelOf(records, id) : undefined;
  const unit = travel ? 'Days on foot' : 'Kilometres';
  return (
    <Sheet
      of={routeSheet}
      title="The route"
      button={{
        text: 'End the journey here',
        look: 'danger',
        onClick: () => act(stopJourney, id, routeSheet.close),
      }}
    >
      <TextField
        id={`${id}/name`}
        label="Where to"
        required
        value={journey.name}
        onCommit={(name) => act(edit(Journey, id, { name }, `Now bound for ${name}`))}
      />
      <Stepper
        label={`${unit} left`}
        value={left}
        step={0.5}
        max={travel ? DAY_LIMIT : DISTANCE_LIMIT}
        onChange={(to) =>
          act(edit(Journey, id, { left: to, total: Math.max(total, to) }, `${unit} left: ${to}`))
        }
      />
      {travel && (
        <>
          <Choice
            label="Pace"
            options={PACES}
            value={travel.pace}
            onChoose={(pace) => act(edit(WildsTravel, travel.id, { pace }, `Pace ×${pace}`))}
          />
          {paceOf(records, journey) < travel.pace && (
            <p class="miss">A lamed mount holds everyone to a walk.</p>
          )}
          <div class="rows">
            <Toggle
              label="Barren"
              detail="Nothing to Forage"
              on={travel.barren}
              onChange={(barren) =>
                act(edit(WildsTravel, travel.id, { barren }, barren ? 'Barren land' : 'No longer Barren'))
              }
            />
            <Toggle
              label="Dry country"
              detail="Everyone drinks a skin a day"
              on={travel.dry}
              onChange={(dry) => act(setDryCountry, { id, dry })}
            />
          </div>
          {travel.dry && (
            <Stepper
              label="Skins of water"
              value={travel.water}
              max={WATER_LIMIT}
              onChange={(water) =>
                act(edit(WildsTravel, travel.id, { water }, `${counted(water, 'skin')} of water`))
              }
            />
          )}
        </>
      )}
    </Sheet>
  );
}
