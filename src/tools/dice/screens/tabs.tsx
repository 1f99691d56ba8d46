import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { localSignal } from '../../../store';
import { Choice } from '../../../ui';

const TABS = [
  ['pool', 'Pool'],
  ['saved', 'Saved'],
  ['cards', 'Cards'],
  ['past', 'Past'],
  ['options', 'Options'],
] as const;
export type Tab = (typeof TABS)[number][0];

export const tab: Signal<Tab> = localSignal<Tab>('tray-tab', 'pool');

/** With two panes the pool is always in view, and needs no tab. */
export function openTab(twoPanes: boolean): Tab {
  return twoPanes && tab.value === 'pool' ? 'past' : tab.value;
}

export function Tabs({ twoPanes }: { twoPanes: boolean }): VNode {
  return (
    <div class="tray-tabs">
      <Choice
        label="Show"
        hideLabel
        options={TABS.slice(twoPanes ? 1 : 0)}
        value={openTab(twoPanes)}
        onChoose={(chosen) => (tab.value = chosen)}
      />
    </div>
  );
}
