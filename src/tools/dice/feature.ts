import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/dice', title: 'Dice', tab: 'dice', screen: () => import('./screens/dice-screen') }],
  sheets: { tray: () => import('./screens/tray-sheet') },
  players: { routes: ['/dice'], sheets: ['tray'] },
};
