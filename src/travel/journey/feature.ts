import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [
    { slot: 'in-play', kind: 'journey', order: 40, panel: () => import('./screens/in-play') },
    { slot: 'supplies', order: 10, panel: () => import('./screens/food-card') },

    { slot: 'home', kind: 'party', order: 10, panel: () => import('./screens/food-card') },
    { slot: 'home', kind: 'gloom-visit', order: 12, panel: () => import('./screens/gloom-card') },
    { slot: 'party-meal', order: 10, panel: () => import('./screens/eat-button') },
    { slot: 'journey-ends', order: 10, kind: 'place', panel: () => import('./screens/route-ends') },
    { slot: 'journey', order: 5, kind: 'prepared', panel: () => import('./screens/prepared-buttons') },
    { slot: 'journey', order: 6, kind: 'almanac-page', panel: () => import('./screens/encounter-tables') },
    { slot: 'place-dock', order: 10, panel: () => import('./screens/travel-button') },
    { slot: 'place-below', order: 10, kind: 'journey', panel: () => import('./screens/past-journeys') },
  ],
  sheets: { almanac: () => import('./screens/encounter-sheet') },
};
