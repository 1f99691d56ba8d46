import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/monsters', title: 'Bestiary', tab: 'table', screen: () => import('./screens/bestiary-screen') },
    {
      path: '/monsters/new',
      title: 'Monster Maker',
      tab: 'table',
      screen: () => import('./screens/maker-screen'),
    },
  ],
  panels: [{ slot: 'result', order: 10, panel: () => import('./screens/result-panel') }],
};
