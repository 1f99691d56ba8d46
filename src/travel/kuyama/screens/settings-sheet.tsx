import type { VNode } from 'preact';
import type { Party } from '../../../characters';
import { act, records } from '../../../store';
import { Sheet, type SheetHandle, sheet, Toggle } from '../../../ui';
import type { KuyamaTravel } from '../records';
import { changeSettings, setFlag } from '../rules/day';
import { groundOf } from '../rules/pace';
import { FoodCounters, SettingsFields } from './settings-fields';

export const settingsSheet: SheetHandle = sheet('kuyama-way');

const SWITCHES = {
  push: ['Push on', 'Double speed; everyone is exhausted'],
  provision: ['Provisions first', 'One feeds everyone for a day'],
  dry: ['No water today', 'Everyone is exhausted'],
  charted: ['Skip the tests', 'No navigating or foraging here'],
} as const;

export function FlagToggle({ travel, flag }: { travel: KuyamaTravel; flag: keyof typeof SWITCHES }): VNode {
  const [label, detail] = SWITCHES[flag];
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
        <FlagToggle travel={travel} flag="provision" />
        <FlagToggle travel={travel} flag="dry" />
        {ground === 'shrouded' && <FlagToggle travel={travel} flag="charted" />}
      </div>
    </Sheet>
  );
}
