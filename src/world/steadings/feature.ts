import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/world/update',
      title: 'Update the world',
      tab: 'table',
      screen: () => import('./screens/update/update-screen'),
    },
  ],
  panels: [
    { slot: 'world-menu', order: 6, panel: () => import('./screens/update/update-row') },
    { slot: 'session-end', order: 1, kind: 'steading', panel: () => import('./screens/update/update-row') },
    { slot: 'shop-market', order: 1, kind: 'steading', panel: () => import('./screens/market-choice') },
    { slot: 'place', order: 10, panel: () => import('./screens/place-panel') },
    { slot: 'world-menu', order: 5, panel: () => import('./screens/new-steading-row') },
  ],
  sheets: {
    'new-steading': () => import('./screens/new-sheet'),
    'steading-tag': () => import('./screens/tag-sheet'),
    'buy-rations': () => import('./screens/rations-sheet'),
  },
};
