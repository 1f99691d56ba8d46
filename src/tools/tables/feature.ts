import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/tables/$', tab: 'table', screen: () => import('./screens/tables-screen') }],
};
