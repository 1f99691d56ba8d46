import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/monsters', tab: 'table', screen: () => import('./screens/bestiary-screen') },
    { path: '/monsters/new', tab: 'table', screen: () => import('./screens/maker-screen') },
  ],
  panels: [{ slot: 'result', order: 10, panel: () => import('./screens/result-panel') }],
};
