import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [],
  sheets: { move: () => import('./screens/move-sheet') },
};
