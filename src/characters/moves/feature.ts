import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Above a move's roll. The id is `move@character`. */
    'move-roll': true;
    /** Under a move's result. The id is `move@band`. */
    'move-result': true;
    /** Beside the words of a result of 6−. */
    miss: true;
  }
}

export const feature: Feature = {
  panels: [
    { slot: 'move-claim', order: 10, panel: () => import('./screens/claim-button') },
    { slot: 'character-rolls', order: 10, panel: () => import('./screens/ability-buttons') },
    { slot: 'character-last-roll', order: 10, panel: () => import('./screens/fresh-roll') },
    { slot: 'character-armor', order: 10, panel: () => import('./screens/armor-stepper') },
    { slot: 'move-button', order: 10, panel: () => import('./screens/roll-button') },
    { slot: 'move-sheet', order: 10, panel: () => import('./screens/move-sheet-panel') },
    { slot: 'roll', order: 10, panel: () => import('./screens/roll-tray') },
    { slot: 'party', order: 30, kind: 'character', panel: () => import('./screens/luck-and-banes') },
    { slot: 'player', order: 10, panel: () => import('./screens/boons') },
    { slot: 'party-menu', order: 30, panel: () => import('./screens/options-row') },
    { slot: 'character-bonuses', order: 10, panel: () => import('./screens/bonuses-panel') },
  ],
  sheets: {
    move: () => import('./screens/move-sheet'),
    'roll-for': () => import('./screens/whose-sheet'),
    standing: () => import('./screens/bonuses-sheet'),
    'optional-rules': () => import('./screens/options-sheet'),
  },
  players: {
    slots: [
      'roll',
      'player',
      'character-bonuses',
      'character-rolls',
      'character-last-roll',
      'character-armor',
      'move-button',
      'move-claim',
      'move-sheet',
    ],
    sheets: ['move', 'standing', 'roll-for'],
  },
};
