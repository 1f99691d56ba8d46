import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/tables/$',
      title: 'Your tables',
      tab: 'table',
      screen: () => import('./screens/tables-screen'),
    },
  ],
};
