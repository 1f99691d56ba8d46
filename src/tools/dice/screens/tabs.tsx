import { type Signal, signal } from '@preact/signals';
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

const tablet = matchMedia('(width >= 700px)');
/** With two panes the pool is always in view, and needs no tab. */
export const twoPanes: Signal<boolean> = signal(tablet.matches);
tablet.addEventListener('change', () => (twoPanes.value = tablet.matches));

export function openTab(): Tab {
  return twoPanes.value && tab.value === 'pool' ? 'past' : tab.value;
}

export function Tabs(): VNode {
  return (
    <div class="tray-tabs">
      <Choice
        label="Show"
        hideLabel
        options={TABS.slice(twoPanes.value ? 1 : 0)}
        value={openTab()}
        onChoose={(chosen) => (tab.value = chosen)}
      />
    </div>
  );
}
