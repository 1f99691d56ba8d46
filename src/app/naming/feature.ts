import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [{ slot: 'home', kind: 'character', order: 90, panel: () => import('./name-offer') }],
};
