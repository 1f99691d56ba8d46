import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [
    { slot: 'link-targets', order: 0, panel: () => import('./targets') },
    { slot: 'mentions', order: 0, panel: () => import('./mentions') },
  ],
  players: { slots: ['link-targets', 'mentions'] },
};
