import type { VNode } from 'preact';
import type { Party } from '../../../characters/party/records';
import { act, records } from '../../../store/client';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import type { KuyamaTravel } from '../records';
import type { DailyFlag } from '../rules/day';
import { changeSettings, setFlag } from '../rules/day';
import { groundOf } from '../rules/pace';
import { FoodCounters, SettingsFields } from './settings-fields';

export const settingsSheet: SheetHandle = sheet('kuyama-way');

export function FlagToggle({
  travel,
  flag,
  label,
  detail,
}: {
  travel: KuyamaTravel;
  flag: DailyFlag;
  label: string;
  detail: string;
}): VNode {
  return (
    <Toggle
      label={label}
      detail={detail}
      on={!!travel[flag]}
      onChange={(on) => act(setFlag, { id: travel.id, flag, on, text: `${label}: ${on ? 'on' : 'off'}` })}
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
          flag="provision"
          label="Provisions first"
          detail="One feeds everyone for a day"
        />
        <FlagToggle travel={travel} flag="dry" label="No water today" detail="Everyone is exhausted" />
        {ground === 'shrouded' && (
          <FlagToggle
            travel={travel}
            flag="charted"
            label="Skip the tests"
            detail="No navigating or foraging here"
          />
        )}
      </div>
    </Sheet>
  );
}
