import type { Feature, Loader } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** On a foe's sheet. */
    foe: true;
  }
}

const panel: Loader = () => import('./screens/fight-card');

export const feature: Feature = {
  routes: [{ path: '/fight', title: 'Fight', tab: 'party', screen: () => import('./screens/fight-screen') }],
  panels: [
    { slot: 'home', kind: 'foe', order: 5, panel },
    { slot: 'party', kind: 'foe', order: 5, panel },
    { slot: 'party-menu', order: 5, panel: () => import('./screens/fight-row') },
  ],
  sheets: { fight: () => import('./screens/fight-sheet') },
};
