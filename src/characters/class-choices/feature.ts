import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'character-moves', order: 15, panel: () => import('./screens/choices-panel') }],
  sheets: { 'class-choices': () => import('./screens/choices-sheet') },
  players: { slots: ['character-moves'], sheets: ['class-choices'] },
};
