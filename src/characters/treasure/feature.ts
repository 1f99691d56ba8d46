import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/treasure', tab: 'table', screen: () => import('./screens/treasure-screen') }],
};
