import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/world/village',
      title: 'Home village',
      tab: 'table',
      screen: () => import('./screens/village-screen'),
    },
  ],
  panels: [
    { slot: 'world-guide', order: 1, panel: () => import('./screens/guide-bar') },
    { slot: 'world-menu', order: 1, panel: () => import('./screens/menu') },
    { slot: 'place', order: 50, panel: () => import('./screens/stories') },
  ],
};
