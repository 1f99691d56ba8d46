import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** On a person's screen. */
    person: true;
  }
}

export const feature: Feature = {
  tools: [{ label: 'People', icon: 'gi:cowled', to: '/people', order: 52 }],
  routes: [
    { path: '/people', tab: 'table', screen: () => import('./screens/people-screen') },
    {
      path: '/people/$id',
      tab: 'table',
      sidePanes: 'reference',
      screen: () => import('./screens/person-screen'),
    },
  ],
  panels: [
    { slot: 'result', order: 5, panel: () => import('./screens/result-panel') },
    { slot: 'place-below', order: 5, panel: () => import('./screens/residents') },
    { slot: 'follower', order: 90, kind: 'person', panel: () => import('./screens/original-person') },
    { slot: 'foe', order: 90, kind: 'person', panel: () => import('./screens/original-person') },
  ],
};
