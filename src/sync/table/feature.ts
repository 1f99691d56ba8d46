import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/display',
      title: 'Display',
      tab: 'table',
      playerFacing: true,
      screen: () => import('./screens/display-screen'),
    },
  ],
  panels: [
    { slot: 'link', order: 10, panel: () => import('./screens/link-panel') },
    { slot: 'while-linked', order: 10, panel: () => import('./screens/while-linked') },
  ],
  players: { routes: ['/display'], slots: ['while-linked'] },
};
