import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/treasure',
      title: 'Treasure Finder',
      tab: 'table',
      screen: () => import('./screens/treasure-screen'),
    },
  ],
};
