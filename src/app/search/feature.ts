import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [
    { slot: 'reference-pane', order: 0, panel: () => import('./search-panel') },
    { slot: 'home', order: 50, kind: 'table-pin', panel: () => import('./pin-list') },
  ],
  sheets: { search: () => import('./search-sheet'), 'look-up': () => import('./look-up-sheet') },
  players: { sheets: ['search', 'look-up'] },
};
