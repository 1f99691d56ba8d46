import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'character-self', order: 10, panel: () => import('./screens/bonds-panel') }],
  players: { slots: ['character-self'] },
};
