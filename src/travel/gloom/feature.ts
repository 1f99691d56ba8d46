import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/gloom', tab: 'road', screen: () => import('./screens/places-screen') },
    { path: '/gloom/$id', tab: 'road', screen: () => import('./screens/place-screen') },
  ],
  panels: [
    { slot: 'road-strip', order: 10, panel: () => import('./screens/strip') },
    {
      slot: 'dungeon-bar',
      kind: 'shrouded-place',
      order: 10,
      panel: () => import('./screens/dungeon-level'),
    },
    { slot: 'dungeon-menu', order: 10, panel: () => import('./screens/dungeon-row') },
  ],
  sheets: { gloom: () => import('./screens/gloom-sheet') },
};
