import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** What one character may do in camp. The id is theirs. */
    camp: true;
  }
}

export const feature: Feature = {
  tools: [{ label: 'Camp', icon: 'gi:campfire', to: '/camp', order: 35, group: 'play' }],
  routes: [{ path: '/camp', title: 'Camp', tab: 'party', screen: () => import('./screens/camp-screen') }],
};
