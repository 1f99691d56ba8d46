import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/world/village', tab: 'road', screen: () => import('./screens/village-screen') }],
};
