import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/rules', tab: 'table', screen: () => import('./screens/rules-screen') }],
  tools: [{ label: 'Rules', icon: 'gi:open-book', to: '/rules', order: 70, group: 'reference' }],
  players: { routes: ['/rules'] },
};
