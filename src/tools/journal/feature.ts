import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/journal', tab: 'table', screen: () => import('./screens/journal-screen') }],
  tools: [{ label: 'Journal', icon: 'gi:scroll-quill', to: '/journal', order: 80 }],
  players: { routes: ['/journal'] },
};
