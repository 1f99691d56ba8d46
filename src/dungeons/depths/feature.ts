import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/depths/$id', tab: 'dungeon', screen: () => import('./screens/depths-screen') }],
  panels: [
    { slot: 'home', kind: 'depths', order: 41, panel: () => import('./screens/home-card') },
    { slot: 'result', order: 10, panel: () => import('./screens/make-dungeon') },
  ],
};
