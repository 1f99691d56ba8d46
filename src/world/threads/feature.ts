import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Under a rumor, to keep it as a thread. The id is its words, with a link to what it is about. */
    rumor: true;
  }
}

export const feature: Feature = {
  tools: [{ label: 'Threads', icon: 'gi:yarn', to: '/threads', order: 54 }],
  routes: [
    { path: '/threads', tab: 'table', screen: () => import('./screens/threads-screen') },
    {
      path: '/threads/$id',
      tab: 'table',
      sidePanes: 'reference',
      screen: () => import('./screens/thread-screen'),
    },
  ],
  panels: [
    { slot: 'about', order: 10, kind: 'thread', panel: () => import('./screens/about-panel') },
    { slot: 'rumor', order: 10, panel: () => import('./screens/rumor-button') },
    { slot: 'result', order: 50, panel: () => import('./screens/result-panel') },
  ],
};
