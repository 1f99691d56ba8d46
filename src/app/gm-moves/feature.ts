import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'miss', order: 10, panel: () => import('./gm-moves-button') }],
  sheets: { 'gm-moves': () => import('./gm-moves-sheet') },
};
