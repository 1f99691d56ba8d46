import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [{ path: '/muster', tab: 'party', screen: () => import('./screens/muster-screen') }],
  tools: [{ label: 'Muster', icon: 'gi:pitchfork', to: '/muster', order: 10 }],
  players: { routes: ['/muster'] },
};
