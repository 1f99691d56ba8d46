import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { DISTANCE_LIMIT, Journey } from '../../journey/records';
import { Trek, WATER_LIMIT } from '../records';
import { stop } from '../rules/camp';
import { paceOf, setDry, trekOf } from '../rules/trek';
import { DAY_LIMIT, PACES } from './setup';

export const routeSheet: SheetHandle = sheet('route');

export function RouteSheet({ journey }: { journey: Journey }): VNode {
  const { id, left, total } = journey;
  const trek = journey.procedure === 'wilds' ? trekOf(records, id) : undefined;
  const unit = trek ? 'Days on foot' : 'Kilometres';
  return (
    <Sheet
      of={routeSheet}
      title="The route"
      dock={
        <Button look="danger" onClick={() => act(stop, id, routeSheet.close)}>
          End the journey here
        </Button>
      }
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
        max={trek ? DAY_LIMIT : DISTANCE_LIMIT}
        onChange={(to) =>
          act(edit(Journey, id, { left: to, total: Math.max(total, to) }, `${unit} left: ${to}`))
        }
      />
      {trek && (
        <>
          <Choice
            label="Pace"
            options={PACES}
            value={trek.pace}
            onChoose={(pace) => act(edit(Trek, trek.id, { pace }, `Pace ×${pace}`))}
          />
          {paceOf(records, journey) < trek.pace && (
            <p class="miss">A lamed mount holds everyone to a walk.</p>
          )}
          <div class="rows">
            <Toggle
              label="Barren"
              detail="Nothing to Forage"
              on={trek.barren}
              onChange={(barren) =>
                act(edit(Trek, trek.id, { barren }, barren ? 'Barren land' : 'No longer Barren'))
              }
            />
            <Toggle
              label="Dry country"
              detail="Everyone drinks a skin a day"
              on={trek.dry}
              onChange={(dry) => act(setDry, { id, dry })}
            />
          </div>
          {trek.dry && (
            <Stepper
              label="Skins of water"
              value={trek.water}
              max={WATER_LIMIT}
              onChange={(water) => act(edit(Trek, trek.id, { water }, `${counted(water, 'skin')} of water`))}
            />
          )}
        </>
      )}
    </Sheet>
  );
}
