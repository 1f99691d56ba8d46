import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Under a creature, to fight it. Its id comes from `creatureSlotId`. */
    creature: true;
    /** The Fight button of the bestiary's entry with this id. */
    'monster-fight': true;
  }
}

export const feature: Feature = {
  tools: [{ label: 'Bestiary', icon: 'gi:wolf-head', to: '/monsters', order: 72, group: 'reference' }],
  routes: [
    { path: '/monsters', title: 'Bestiary', tab: 'table', screen: () => import('./screens/bestiary-screen') },
    {
      path: '/monsters/new',
      title: 'Monster Maker',
      tab: 'table',
      screen: () => import('./screens/maker-screen'),
    },
  ],
  panels: [
    { slot: 'result', order: 10, panel: () => import('./screens/result-panel') },
    { slot: 'creature', order: 10, panel: () => import('./screens/creature-panel') },
    { slot: 'monster-fight', order: 0, panel: () => import('./screens/fight-panel') },
  ],
  sheets: { monster: () => import('./screens/monster-sheet') },
};
