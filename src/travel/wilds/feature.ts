import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** A day of travel under other rules than the Wilds. */
    journey: true;
    'journey-setup': true;
    /** Where a new journey starts and ends. */
    'journey-ends': true;
    /** Results from earlier days that are not yet used. The id is the party. */
    'kept-results': true;
    /** In the strip of supplies and conditions. */
    'road-strip': true;
  }
}

export const feature: Feature = {
  routes: [
    { path: '/travel', title: 'Travel', tab: 'road', screen: () => import('./screens/travel-screen') },
  ],
  panels: [
    { slot: 'home', kind: 'journey', order: 12, panel: () => import('./screens/journey-summary') },
    { slot: 'kept-results', kind: 'trek', order: 10, panel: () => import('./screens/kept-rolls') },
  ],
};
