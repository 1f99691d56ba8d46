import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/handouts', tab: 'table', screen: () => import('./screens/handouts-screen') },
    { path: '/handouts/$id', tab: 'table', screen: () => import('./screens/handout-screen') },
    {
      path: '/handouts/$id/show',
      tab: 'table',
      playerFacing: true,
      screen: () => import('./screens/show-screen'),
    },
  ],
  tools: [{ label: 'Handouts', icon: 'gi:wood-frame', to: '/handouts', order: 58 }],
  panels: [
    { slot: 'person', order: 10, panel: () => import('./screens/person-row') },
    { slot: 'player-home', kind: 'handout', order: 15, panel: () => import('./screens/player-row') },
    { slot: 'shown', order: 1, panel: () => import('./screens/shown') },
  ],
  players: { slots: ['player-home', 'shown'], routes: ['/handouts', '/handouts/$id', '/handouts/$id/show'] },
};
