import type { Feature } from '../../ui';

export const feature: Feature = {
  tools: [{ label: 'Treasure', icon: 'gi:open-treasure-chest', to: '/treasure', order: 62, group: 'play' }],
  routes: [
    {
      path: '/treasure',
      title: 'Treasure Finder',
      tab: 'table',
      screen: () => import('./screens/treasure-screen'),
    },
  ],
};
