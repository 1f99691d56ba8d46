import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [],
  panels: [
    { slot: 'character', order: 25, panel: () => import('./screens/known-moves-panel') },
    { slot: 'move-roll', order: 10, kind: 'compendium-move', panel: () => import('./screens/conditions') },
  ],
  sheets: { compendium: () => import('./screens/classes-sheet') },
  players: { slots: ['character', 'move-roll'], sheets: ['compendium'] },
};
