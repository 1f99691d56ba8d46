import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/share', tab: 'table', screen: () => import('./screens/share-screen') },
    { path: '/link', tab: 'table', screen: () => import('./screens/link/link-screen') },
  ],
  tools: [
    { label: 'Link', icon: 'gi:linked-rings', to: '/link', order: 89 },
    { label: 'Share', icon: 'gi:trade', to: '/share', order: 90 },
  ],
  panels: [
    { slot: 'dungeon-menu', order: 90, panel: () => import('./screens/send-content-row') },
    { slot: 'link', order: 20, panel: () => import('./screens/relay/relay-panel') },
    { slot: 'link-state', order: 1, panel: () => import('./screens/link/link-state') },
    { slot: 'while-linked', order: 20, panel: () => import('./screens/relay/rejoin') },
  ],
  sheets: { gift: () => import('./screens/send-content-sheet') },
  players: { routes: ['/share', '/link'], slots: ['link', 'link-state', 'while-linked'] },
};
