import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/dice', tab: 'dice', screen: () => import('./screens/dice-screen') }],
  tools: [{ label: 'Dice', icon: 'gi:rolling-dices', to: '/dice', order: 35 }],
  sheets: { tray: () => import('./screens/tray-sheet') },
  players: { routes: ['/dice'], sheets: ['tray'] },
};
