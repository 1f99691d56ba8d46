import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/dungeons',
      title: 'Dungeons',
      tab: 'dungeon',
      screen: () => import('./screens/dungeons-screen'),
    },
    { path: '/levels', title: 'Levels', tab: 'dungeon', screen: () => import('./screens/levels-screen') },
  ],
};
