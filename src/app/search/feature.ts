import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [],
  sheets: { search: () => import('./search-sheet') },
  players: { sheets: ['search'] },
};
