import type { Feature } from '../ui';

declare module '../ui/feature' {
  interface Slots {
    /** Cards on the home screen, for what is in play. */
    home: true;
    /** The same, on a player's device. */
    'player-home': true;
    /** In the backup sheet. */
    'session-end': true;
  }
}

const own: Feature = {
  routes: [
    {
      path: '/settings',
      title: 'Settings',
      tab: 'table',
      screen: () => import('./settings/settings-screen'),
    },
    { path: '/credits', title: 'Credits', tab: 'table', screen: () => import('./settings/credits-screen') },
  ],
  sheets: { backup: () => import('./settings/backup-sheet') },
  players: { routes: ['/settings', '/credits'], sheets: ['backup'] },
};

export const features: readonly Feature[] = [
  own,
  ...Object.values(import.meta.glob<Feature>('../*/*/feature.ts', { eager: true, import: 'feature' })),
];
