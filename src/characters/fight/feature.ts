import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Under the foes. */
    fight: true;
    /** On a foe's sheet. */
    foe: true;
  }
}

export const feature: Feature = {
  routes: [
    {
      path: '/fight',
      title: 'Fight',
      tab: 'table',
      preload: ['fight'],
      screen: () => import('./screens/fight-screen'),
    },
  ],
  panels: [
    { slot: 'home', kind: 'foe', order: 16, panel: () => import('./screens/fight-card') },
    { slot: 'in-play', kind: 'foe', order: 10, panel: () => import('./screens/in-play') },
  ],
  sheets: { fight: () => import('./screens/fight-redirect') },
};
