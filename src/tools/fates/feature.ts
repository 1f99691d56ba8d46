import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** The buttons that follow from a table's result. */
    result: true;
  }
}

export const feature: Feature = {
  // The splat also matches a bare `/fates`.
  routes: [
    {
      path: '/fates/$',
      title: 'Ask the Fates',
      tab: 'table',
      screen: () => import('./screens/fates-screen'),
    },
  ],
  tools: [{ label: 'Fates', icon: 'gi:crystal-ball', to: '/fates', order: 40, group: 'reference' }],
  sheets: { table: () => import('./screens/table-sheet') },
};
