import type { Feature } from '../ui';

declare module '../ui/feature' {
  interface Slots {
    /** Cards on the home screen, for what is in play. */
    home: true;
    /** The same, on a player's device. */
    'player-home': true;
    /** The strip of what is running: an `InPlay` for each thing. */
    'in-play': true;
    /** Left of the screen, in the wide layout. */
    'party-pane': true;
    /** Right of the screen, in the wide layout. */
    'reference-pane': true;
    /** In the backup sheet. */
    'session-end': true;
    /** Drawn once, on every route, while the live link is on. */
    'while-linked': true;
    /** How the live link stands, while it is on. The `id` is the place: `tabs`, `strip` or `menu`. */
    'link-state': true;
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
