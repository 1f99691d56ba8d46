import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/help', tab: 'table', screen: () => import('./help-screen') }],
  tools: [{ label: 'Help', icon: 'gi:help', to: '/help', order: 99 }],
  players: { routes: ['/help'] },
};
