import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Beside a move that gives something with no roll. */
    'move-claim': true;
    /** Beside a move that rolls. The id is `move@character`. */
    'move-button': true;
  }
}

export const feature: Feature = {
  panels: [
    { slot: 'character-moves', order: 25, panel: () => import('./screens/known-moves-panel') },
    { slot: 'move-roll', order: 10, kind: 'compendium-move', panel: () => import('./screens/conditions') },
  ],
  sheets: { compendium: () => import('./screens/classes-sheet') },
  players: { slots: ['character-moves', 'move-roll'], sheets: ['compendium'] },
};
