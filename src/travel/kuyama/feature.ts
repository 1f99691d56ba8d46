import type { Feature } from '../../ui';

export const feature: Feature = {
  panels: [
    { slot: 'journey-setup', order: 10, panel: () => import('./screens/setup') },
    { slot: 'journey', order: 10, kind: 'kuyama-trail', panel: () => import('./screens/day') },
    { slot: 'kept-results', order: 20, kind: 'kuyama-trail', panel: () => import('./screens/kept-results') },
  ],
};
