import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** What one character may do in camp. The id is theirs. */
    camp: true;
  }
}

export const feature: Feature = {
  routes: [{ path: '/camp', title: 'Camp', tab: 'party', screen: () => import('./screens/camp-screen') }],
};
