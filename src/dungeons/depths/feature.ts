import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/depths/$id', tab: 'dungeon', screen: () => import('./screens/depths-screen') },
    {
      path: '/depths/$id/players',
      tab: 'dungeon',
      playerFacing: true,
      screen: () => import('./screens/players-screen'),
    },
    {
      path: '/depths/$id/print',
      sidePanes: 'none',
      tab: 'dungeon',
      screen: () => import('./screens/print-screen'),
    },
  ],
  panels: [
    { slot: 'in-play', kind: 'depths', order: 31, panel: () => import('./screens/in-play') },

    { slot: 'home', kind: 'depths', order: 41, panel: () => import('./screens/home-card') },
    { slot: 'result', order: 10, panel: () => import('./screens/make-dungeon') },
    { slot: 'shown', order: 1, panel: () => import('./screens/shown') },
  ],
  players: { slots: ['shown'] },
};
