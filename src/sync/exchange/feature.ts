import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [],
  panels: [{ slot: 'player-home', order: 20, panel: () => import('./screens/player-view') }],
  players: { slots: ['player-home'] },
};
