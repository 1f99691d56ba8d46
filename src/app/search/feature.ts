import type { Feature } from '../../ui';

export const feature: Feature = {
  sheets: { search: () => import('./search-sheet') },
  players: { sheets: ['search'] },
};
