import { localSignal } from '../../../store';
import type { Funnel } from '../records';

export const TABS = [
  ['intro', 'Intro'],
  ['ask', 'Ask'],
  ['scene', 'Scene'],
  ['foes', 'Foes'],
  ['notes', 'Notes'],
] as const;

// Kept on the device, so that the same tab is open after a visit to another screen.
const kept = localSignal('funnel-tab', { funnel: '', tab: 'intro' });

export function openTabOf({ id, scene }: Funnel): string {
  if (kept.value.funnel === id) return kept.value.tab;
  return scene ? 'scene' : 'intro';
}

export function openTab(funnel: string, tab: string): void {
  kept.value = { funnel, tab };
}
