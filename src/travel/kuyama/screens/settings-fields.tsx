import type { VNode } from 'preact';
import { Party, PROVISION_LIMIT, RATION_LIMIT } from '../../../characters';
import { counted, edit } from '../../../engine';
import { act } from '../../../store';
import { Choice, Stepper, Toggle } from '../../../ui';
import { isByBoat, PACES, type TravelSettings } from '../rules/pace';
import './kuyama.css';

export function groundNames(settings: TravelSettings): Record<TravelSettings['ground'], string> {
  const [safe, unknown] = isByBoat(settings)
    ? ['Known waters', 'Unknown waters']
    : ['Safe roads', 'Unknown lands'];
  return { safe, unknown, shrouded: 'Shrouded' };
}

interface SettingsFieldsProps {
  settings: TravelSettings;
  onChange: (settings: Partial<TravelSettings>) => void;
}

export function SettingsFields({ settings, onChange }: SettingsFieldsProps): VNode {
  const paces = Object.entries(PACES).map(
    ([pace, { name, km }]) => [pace as TravelSettings['pace'], name, `${km} km`] as const,
  );
  return (
    <>
      <Choice label="Pace" options={paces} value={settings.pace} onChoose={(pace) => onChange({ pace })} />
      <Choice
        label="Through"
        options={Object.entries(groundNames(settings)) as [TravelSettings['ground'], string][]}
        value={settings.ground}
        onChoose={(ground) => onChange({ ground })}
      />
      <Choice
        label="Season"
        options={[
          [0, 'Mild'],
          [1, 'Stormy +1'],
          [2, 'Wild +2'],
        ]}
        value={settings.season}
        onChoose={(season) => onChange({ season })}
      />
      <div class="rows">
        <Toggle
          label="Bad terrain"
          detail="Half speed"
          on={!!settings.rough}
          onChange={(rough) => onChange({ rough })}
        />
      </div>
    </>
  );
}

export function FoodCounters({ party: { id, rations, provisions = 0 } }: { party: Party }): VNode {
  return (
    <div class="cluster kuyama-food">
      <Stepper
        label="Rations in stock"
        value={rations}
        max={RATION_LIMIT}
        onChange={(to) => act(edit(Party, id, { rations: to }, `${counted(to, 'ration')} in stock`))}
      />
      <Stepper
        label="Provisions"
        value={provisions}
        max={PROVISION_LIMIT}
        onChange={(to) => act(edit(Party, id, { provisions: to }, counted(to, 'provision')))}
      />
    </div>
  );
}
