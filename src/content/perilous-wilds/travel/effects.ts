import type { Effect } from '../../../engine';

declare module '../../../engine/effects' {
  interface EffectSorts {
    /** Opens a Discovery or Danger. With `alarm`, whoever is on watch may then Stay Sharp. */
    encounter: { type: 'discovery' | 'danger'; alarm?: true };
    /** Leaves at most this fraction of today's distance. */
    headway: { fraction: 0 | 0.5 };
    /** With `untilFed`, an extra ration ends it. */
    debility: { debilities: readonly ('weak' | 'shaky' | 'sick')[]; untilFed?: true };
    'save-rations': object;
    'gather-rations': object;
    'spoil-rations': object;
    /** +1 forward for all who ate. */
    'fine-meal': object;
    'taint-water': object;
    /** Takes back what someone healed in the night. */
    restless: object;
    /** Changes nothing but the story. */
    note: object;
  }
}

/** A condition of the party, named by its label. It ends with the journey, or sooner after `days`. */
export function condition(label: string, days?: number): Effect {
  return { does: 'condition', label, days, type: 'road' };
}

/** A condition that outlasts the journey, until it is cleared. */
export function lasting(label: string): Effect {
  return { does: 'condition', label };
}

export function discovery(label = 'A Discovery'): Effect {
  return { does: 'encounter', label, type: 'discovery' };
}

export function danger(label = 'A Danger', alarm?: true): Effect {
  return { does: 'encounter', label, type: 'danger', alarm };
}

export function headway(label: string, fraction: 0 | 0.5): Effect {
  return { does: 'headway', label, fraction };
}
