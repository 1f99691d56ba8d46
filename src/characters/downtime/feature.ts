import type { Feature } from '../../ui';

export const feature: Feature = {
  tools: [{ label: 'Downtime', icon: 'gi:beer-stein', to: '/downtime', order: 65, group: 'play' }],
  routes: [
    { path: '/downtime', title: 'Downtime', tab: 'party', screen: () => import('./screens/downtime-screen') },
  ],
  players: { routes: ['/downtime'] },
};
