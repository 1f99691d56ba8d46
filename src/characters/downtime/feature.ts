import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/downtime', title: 'Downtime', tab: 'party', screen: () => import('./screens/downtime-screen') },
  ],
  players: { routes: ['/downtime'] },
};
