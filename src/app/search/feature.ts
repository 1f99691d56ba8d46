import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [],
  sheets: { search: () => import('./search-sheet') },
  players: { sheets: ['search'] },
};
