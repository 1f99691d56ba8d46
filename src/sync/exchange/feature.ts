import type { Feature, Loader } from '../../ui';

const clashRow: Loader = () => import('./screens/clash-row');

export const feature: Feature = {
  routes: [
    { path: '/clashes', title: 'Clashes', tab: 'table', screen: () => import('./screens/clashes-screen') },
  ],
  panels: [
    { slot: 'home', kind: 'clash', order: 1, panel: clashRow },
    { slot: 'player-home', kind: 'clash', order: 1, panel: clashRow },
    { slot: 'share', kind: 'clash', order: 1, panel: clashRow },
    { slot: 'player-home', order: 20, panel: () => import('./screens/player-view') },
  ],
  players: { routes: ['/clashes'], slots: ['player-home', 'share'] },
};
