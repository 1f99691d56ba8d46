import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/chase', tab: 'road', screen: () => import('./screens/chase-screen') }],
  tools: [{ label: 'Chase', icon: 'gi:run', to: '/chase', order: 30, group: 'play' }],
  panels: [
    { slot: 'in-play', kind: 'chase', order: 20, panel: () => import('./screens/in-play') },
    { slot: 'home', kind: 'chase', order: 30, panel: () => import('./screens/chase-card') },
    { slot: 'shown', order: 1, panel: () => import('./screens/shown') },
  ],
  players: { slots: ['shown'] },
};
