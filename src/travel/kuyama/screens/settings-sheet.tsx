import type { VNode } from 'preact';
import type { Party } from '../../../characters/party/records';
import { edit } from '../../../engine/action';
import { act, records } from '../../../store/client';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { KuyamaTravel } from '../records';
import { changeSettings } from '../rules/day';
import { groundOf } from '../rules/pace';
import { FoodCounters, SettingsFields } from './settings-fields';

export const settingsSheet: SheetHandle = sheet('kuyama-way');

export function FlagToggle({
  travel,
  of,
  label,
  detail,
}: {
  travel: KuyamaTravel;
  of: 'push' | 'dry' | 'charted' | 'provision';
  label: string;
  detail: string;
}): VNode {
  return (
    <Toggle
      label={label}
      detail={detail}
      on={!!travel[of]}
      onChange={(on) => act(edit(KuyamaTravel, travel.id, { [of]: on }, `${label}: ${on ? 'on' : 'off'}`))}
    />
  );
}

export function SettingsSheet({ travel, party }: { travel: KuyamaTravel; party: Party }): VNode {
  const ground = groundOf(records, travel);
  return (
    <Sheet of={settingsSheet} title="Pace and supplies">
      <SettingsFields
        settings={{ ...travel, ground }}
        onChange={(settings) => act(changeSettings, { id: travel.id, settings })}
      />
      <FoodCounters party={party} />
      <div class="rows">
        <FlagToggle
          travel={travel}
          of="provision"
          label="Provisions first"
          detail="One feeds everyone for a day"
        />
        <FlagToggle travel={travel} of="dry" label="No water today" detail="Everyone is exhausted" />
        {ground === 'shrouded' && (
          <FlagToggle
            travel={travel}
            of="charted"
            label="Skip the tests"
            detail="No navigating or foraging here"
          />
        )}
      </div>
    </Sheet>
  );
}
