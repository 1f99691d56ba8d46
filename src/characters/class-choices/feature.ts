import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'character-self', order: 20, panel: () => import('./screens/choices-panel') }],
  players: { slots: ['character-self'] },
};
