import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/rules', tab: 'table', screen: () => import('./screens/rules-screen') }],
  tools: [{ label: 'Rules', icon: 'gi:open-book', to: '/rules', order: 70, group: 'reference' }],
  panels: [{ slot: 'game-terms', order: 0, panel: () => import('./screens/terms-panel') }],
  players: { routes: ['/rules'], slots: ['game-terms'] },
};
