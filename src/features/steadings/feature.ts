import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [],
  panels: [
    { slot: 'place', order: 10, panel: () => import('./screens/place-panel') },
    { slot: 'world-menu', order: 5, panel: () => import('./screens/menu-row') },
  ],
  sheets: {
    'new-steading': () => import('./screens/new-sheet'),
    'steading-tag': () => import('./screens/tag-sheet'),
    'buy-rations': () => import('./screens/rations-sheet'),
  },
};
