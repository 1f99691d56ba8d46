import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [],
  panels: [
    { slot: 'character', order: 25, panel: () => import('./screens/taken-panel') },
    { slot: 'move-roll', order: 10, kind: 'compendium-move', panel: () => import('./screens/conditions') },
    { slot: 'move-result', order: 20, kind: 'compendium-move', panel: () => import('./screens/leading') },
  ],
  sheets: { compendium: () => import('./screens/classes-sheet') },
  players: { slots: ['character', 'move-roll', 'move-result'], sheets: ['compendium'] },
};
