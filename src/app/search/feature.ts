import type { Feature, Loader } from '../../ui';

const pins: Loader = () => import('./pin-list');

export const feature: Feature = {
  panels: [
    { slot: 'reference-pane', order: 0, panel: () => import('./search-panel') },
    { slot: 'home', order: 50, kind: 'table-pin', panel: pins },
    { slot: 'prep', order: 0, kind: 'table-pin', panel: pins },
  ],
  sheets: { search: () => import('./search-sheet'), 'look-up': () => import('./look-up-sheet') },
  players: { sheets: ['search', 'look-up'] },
};
