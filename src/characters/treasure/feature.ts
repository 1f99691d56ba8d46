import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/treasure', tab: 'table', screen: () => import('./screens/treasure-screen') }],
};
