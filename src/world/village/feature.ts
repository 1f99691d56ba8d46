import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/world/village', tab: 'table', screen: () => import('./screens/village-screen') }],
};
