import type { RealmEvent } from './realm';

/** Cards I to V of a Meatgrinder. */
export const TORCH_EVENTS: readonly RealmEvent[] = Array(5).fill({ name: 'Torches gutter', text: 'Every light flickers.' });
