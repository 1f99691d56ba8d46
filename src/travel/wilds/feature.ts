import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/travel', tab: 'road', screen: () => import('./screens/travel-screen') }],
  panels: [{ slot: 'home', kind: 'journey', order: 12, panel: () => import('./screens/journey-card') }],
};
