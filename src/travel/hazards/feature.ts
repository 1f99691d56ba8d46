import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [
    { slot: 'home', kind: 'party', order: 11, panel: () => import('./screens/light-card') },
    { slot: 'supplies', order: 20, panel: () => import('./screens/light-card') },

    { slot: 'home', kind: 'condition', order: 13, panel: () => import('./screens/summary') },
    { slot: 'character', kind: 'condition', order: 1, panel: () => import('./screens/summary') },
    { slot: 'follower', kind: 'condition', order: 1, panel: () => import('./screens/summary') },
    { slot: 'dungeon-lights', order: 10, panel: () => import('./screens/lights') },
    { slot: 'road-strip', order: 20, panel: () => import('./screens/strip') },
    { slot: 'party-menu', order: 20, panel: () => import('./screens/menu-row') },
  ],
  sheets: { hazards: () => import('./screens/hazards-sheet') },
  players: { slots: ['character', 'follower'] },
};
