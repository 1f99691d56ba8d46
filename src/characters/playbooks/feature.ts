import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/print',
      sidePanes: 'none',
      title: 'Print',
      tab: 'party',
      screen: () => import('./screens/print-screen'),
    },
  ],
  panels: [{ slot: 'party-menu', order: 90, panel: () => import('./screens/print-row') }],
};
