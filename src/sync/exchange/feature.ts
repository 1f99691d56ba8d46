import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/share', tab: 'table', screen: () => import('./screens/share-screen') }],
  tools: [{ label: 'Share', icon: 'gi:trade', to: '/share', order: 90 }],
  panels: [
    { slot: 'player-home', order: 20, panel: () => import('./screens/tidings') },
    { slot: 'dungeon-menu', order: 90, panel: () => import('./screens/gift-row') },
  ],
  sheets: { gift: () => import('./screens/gift-sheet') },
  players: { routes: ['/share'], slots: ['player-home'] },
};
