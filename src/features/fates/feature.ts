import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [
    { path: '/fates', tab: 'table', screen: () => import('./screens/fates-screen') },
    { path: '/fates/$', tab: 'table', screen: () => import('./screens/table-screen') },
  ],
  tools: [{ label: 'Fates', icon: 'gi:crystal-ball', to: '/fates', order: 40 }],
  sheets: { table: () => import('./screens/table-sheet') },
};
