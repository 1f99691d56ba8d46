import type { Feature } from '../../ui';

export const feature: Feature = {
  tools: [{ label: 'Spells', icon: 'gi:spell-book', to: '/spells', order: 74, group: 'reference' }],
  routes: [
    { path: '/spells', title: 'Spells', tab: 'table', screen: () => import('./screens/spells-screen') },
  ],
  panels: [
    { slot: 'character-moves', order: 10, panel: () => import('./screens/spells-panel') },
    { slot: 'level-up', order: 10, panel: () => import('./screens/new-spell-panel') },
    { slot: 'camp', order: 10, panel: () => import('./screens/prepare-buttons') },
    { slot: 'move-roll', order: 5, kind: 'prepared-spell', panel: () => import('./screens/spell-picker') },
    { slot: 'party-menu', order: 40, panel: () => import('./screens/menu-row') },
  ],
  sheets: {
    cast: () => import('./screens/cast-sheet'),
    prepare: () => import('./screens/prepare-sheet'),
    'spell-choices': () => import('./screens/choices-sheet'),
  },
  players: {
    routes: ['/spells'],
    slots: ['character-moves', 'level-up', 'move-roll'],
    sheets: ['cast', 'prepare', 'spell-choices'],
  },
};
