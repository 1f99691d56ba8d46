import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    'dungeon-bar': true;
    'dungeon-lights': true;
    'dungeon-menu': true;
  }
}

export const feature: Feature = {
  routes: [
    {
      path: '/realms',
      title: 'Realms',
      tab: 'dungeon',
      screen: () => import('./screens/realms/realms-screen'),
    },
    { path: '/realms/$id', tab: 'dungeon', screen: () => import('./screens/realms/realm-screen') },
    { path: '/deal', title: 'Deal a dungeon', tab: 'dungeon', screen: () => import('./screens/deal-screen') },
    {
      path: '/draw',
      title: 'Your own dungeon',
      tab: 'dungeon',
      screen: () => import('./screens/start-screen'),
    },
    {
      path: '/tarot/$id/edit',
      sidePanes: 'none',
      tab: 'dungeon',
      screen: () => import('./screens/edit-screen'),
    },
    { path: '/tarot/$id', tab: 'dungeon', screen: () => import('./screens/dungeon-screen') },
    {
      path: '/tarot/$id/players',
      tab: 'dungeon',
      playerFacing: true,
      screen: () => import('./screens/ink/players-screen'),
    },
    {
      path: '/tarot/$id/print',
      sidePanes: 'none',
      tab: 'dungeon',
      screen: () => import('./screens/ink/print-screen'),
    },
  ],
  tools: [{ label: 'Deal', icon: 'gi:card-random', to: '/deal', order: 20, group: 'play' }],
  panels: [
    { slot: 'in-play', kind: 'tarot-dungeon', order: 30, panel: () => import('./screens/in-play') },
    { slot: 'home', kind: 'tarot-dungeon', order: 40, panel: () => import('./screens/home-card') },
    { slot: 'shown', order: 1, panel: () => import('./screens/ink/shown') },
  ],
  players: { routes: ['/tarot/$id/players'], slots: ['shown'] },
};
