import type { Feature } from '../../ui/feature';

declare module '../../ui/feature' {
  interface Slots {
    /** On a place's screen. */
    place: true;
  }
}

export const feature: Feature = {
  routes: [
    { path: '/world/place/$id', tab: 'table', screen: () => import('./screens/place-screen') },
    { path: '/world/fronts', tab: 'table', screen: () => import('./screens/fronts-screen') },
  ],
  panels: [
    { slot: 'result', order: 40, panel: () => import('./screens/result-panel') },
    { slot: 'dungeon-menu', order: 20, panel: () => import('./screens/dungeon-row') },
    { slot: 'world-menu', order: 40, panel: () => import('./screens/fronts-row') },
    { slot: 'journey-ends', order: 10, kind: 'place', panel: () => import('./screens/journey-ends') },
    { slot: 'journey', order: 6, kind: 'almanac-page', panel: () => import('./screens/encounter-tables') },
    { slot: 'journey', order: 5, kind: 'prepared', panel: () => import('./screens/journey-entries') },
  ],
  sheets: { almanac: () => import('./screens/encounter-sheet') },
};
