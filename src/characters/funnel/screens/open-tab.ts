import { localSignal } from '../../../store';

export const TABS = [
  ['intro', 'Intro'],
  ['ask', 'Ask'],
  ['scene', 'Scene'],
  ['foes', 'Foes'],
  ['notes', 'Notes'],
] as const;

// Kept on the device, so that the same tab is open after a visit to another screen.
const kept = localSignal('funnel-tab', { funnel: '', tab: 'intro' });

export function openTabOf(funnel: string): string {
  return kept.value.funnel === funnel ? kept.value.tab : 'intro';
}

export function openTab(funnel: string, tab: string): void {
  kept.value = { funnel, tab };
}
