import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/dungeons', tab: 'dungeon', screen: () => import('./screens/dungeons-screen') },
    { path: '/levels', tab: 'dungeon', screen: () => import('./screens/levels-screen') },
  ],
};
