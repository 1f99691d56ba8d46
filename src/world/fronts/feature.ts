import type { Feature } from '../../ui';

export const feature: Feature = {
  tools: [{ label: 'Fronts', icon: 'gi:raven', to: '/world/fronts', order: 53 }],
  routes: [
    { path: '/world/fronts', tab: 'table', screen: () => import('./screens/fronts-screen') },
    {
      path: '/world/fronts/$id',
      tab: 'table',
      sidePanes: 'reference',
      screen: () => import('./screens/front-screen'),
    },
  ],
  panels: [
    { slot: 'world-menu', order: 40, panel: () => import('./screens/fronts-row') },
    { slot: 'place', order: 0, kind: 'front', panel: () => import('./screens/sign-choice') },
    { slot: 'person', order: 10, kind: 'front', panel: () => import('./screens/cast-choice') },
  ],
};
