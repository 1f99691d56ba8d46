import type { VNode } from 'preact';
import type { Party } from '../../../characters/party/records';
import { edit } from '../../../engine/action';
import { act, records } from '../../../store/client';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { Trail } from '../records';
import { changeWay } from '../rules/day';
import { groundOf } from '../rules/pace';
import { FoodCounters, WayFields } from './way';

export const waySheet: SheetHandle = sheet('kuyama-way');

export function Switch({
  trail,
  of,
  label,
  detail,
}: {
  trail: Trail;
  of: 'push' | 'dry' | 'charted' | 'provision';
  label: string;
  detail: string;
}): VNode {
  return (
    <Toggle
      label={label}
      detail={detail}
      on={!!trail[of]}
      onChange={(on) => act(edit(Trail, trail.id, { [of]: on }, `${label}: ${on ? 'on' : 'off'}`))}
    />
  );
}

export function WaySheet({ trail, party }: { trail: Trail; party: Party }): VNode {
  const ground = groundOf(records, trail);
  return (
    <Sheet of={waySheet} title="Pace and supplies">
      <WayFields way={{ ...trail, ground }} onChange={(way) => act(changeWay, { id: trail.id, way })} />
      <FoodCounters party={party} />
      <div class="rows">
        <Switch trail={trail} of="provision" label="Provisions first" detail="One feeds everyone for a day" />
        <Switch trail={trail} of="dry" label="No water today" detail="Everyone is exhausted" />
        {ground === 'shrouded' && (
          <Switch trail={trail} of="charted" label="Skip the tests" detail="No navigating or foraging here" />
        )}
      </div>
    </Sheet>
  );
}
