import type { Feature, Loader } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** In the Level Up sheet, before the level is gained. The id is the character's. */
    'level-up': true;
    /** The main button of the End of Session sheet. It reads `SessionEndContext`. */
    'session-dock': true;
  }
}

const graduates: Loader = () => import('./screens/graduates-prompt');

export const feature: Feature = {
  panels: [
    { slot: 'character', order: 1, panel: () => import('./screens/last-breath') },
    { slot: 'character', order: 20, panel: () => import('./screens/class-panel') },
    { slot: 'character-moves', order: 20, panel: () => import('./screens/starting-moves') },
    { slot: 'character-self', order: 5, panel: () => import('./screens/alignment-panel') },
    { slot: 'party', kind: 'character', order: 20, panel: graduates },
    { slot: 'session-end', kind: 'character', order: 0, panel: graduates },
    { slot: 'party-menu', order: 5, panel: () => import('./screens/session-row') },
  ],
  sheets: {
    session: () => import('./screens/session-sheet'),
    level: () => import('./screens/level-sheet'),
  },
  players: { slots: ['character', 'character-moves', 'character-self'], sheets: ['level'] },
};
