import type { Feature, Loader } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** The encounters of the room or area with this id. */
    encounters: true;
  }
}

const panel: Loader = () => import('./screens/encounters-panel');

export const feature: Feature = {
  panels: [
    { slot: 'encounters', order: 0, panel },
    { slot: 'place', order: 5, panel },
  ],
  sheets: { encounter: () => import('./screens/encounter-sheet') },
};
