import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/chase', tab: 'road', screen: () => import('./screens/chase-screen') }],
  tools: [{ label: 'Chase', icon: 'gi:run', to: '/chase', order: 30 }],
  panels: [{ slot: 'home', kind: 'chase', order: 30, panel: () => import('./screens/chase-card') }],
};
