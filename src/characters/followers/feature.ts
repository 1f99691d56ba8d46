import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** On a follower's sheet. */
    follower: true;
  }
}

export const feature: Feature = {
  routes: [
    {
      path: '/followers',
      title: 'Followers',
      tab: 'party',
      screen: () => import('./screens/followers-screen'),
    },
    { path: '/followers/$id', tab: 'party', screen: () => import('./screens/follower-screen') },
  ],
  panels: [
    { slot: 'party-menu', order: 10, panel: () => import('./screens/menu-row') },
    { slot: 'party-below', order: 10, kind: 'follower', panel: () => import('./screens/cards') },
    { slot: 'follower-moves', order: 10, panel: () => import('./screens/moves-panel') },
    { slot: 'foe', order: 10, panel: () => import('./screens/win-over-button') },
    { slot: 'result', order: 30, panel: () => import('./screens/result-panel') },
  ],
  sheets: { recruit: () => import('./screens/recruit-sheet') },
};
