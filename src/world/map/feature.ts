import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Above the map. */
    'world-guide': true;
    'world-menu': true;
  }
}

export const feature: Feature = {
  routes: [
    {
      path: '/world',
      sidePanes: 'none',
      title: 'World map',
      tab: 'table',
      screen: () => import('./screens/world-screen'),
    },
    {
      path: '/world/$id/players',
      tab: 'table',
      playerFacing: true,
      screen: () => import('./screens/players-screen'),
    },
    {
      path: '/world/$id/print',
      sidePanes: 'none',
      tab: 'table',
      screen: () => import('./screens/print-screen'),
    },
  ],
  tools: [{ label: 'World', icon: 'gi:treasure-map', to: '/world', order: 50 }],
  panels: [{ slot: 'shown', order: 1, panel: () => import('./screens/shown') }],
  players: { routes: ['/world/$id/players'], slots: ['shown'] },
};
