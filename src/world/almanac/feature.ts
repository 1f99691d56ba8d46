import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** The main button of a place's screen. */
    'place-dock': true;
    /** At the end of a place's screen. */
    'place-below': true;
    /** On a place's screen. */
    place: true;
  }
}

export const feature: Feature = {
  routes: [{ path: '/world/place/$id', tab: 'table', screen: () => import('./screens/place-screen') }],
  panels: [
    { slot: 'result', order: 40, panel: () => import('./screens/result-panel') },
    { slot: 'dungeon-menu', order: 20, panel: () => import('./screens/dungeon-row') },
    { slot: 'world-menu', order: 50, panel: () => import('./screens/example-rows') },
  ],
};
