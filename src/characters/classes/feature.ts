import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    {
      path: '/new-character',
      title: 'New character',
      tab: 'party',
      screen: () => import('./screens/creation-screen'),
    },
  ],
  panels: [
    { slot: 'character', order: 30, panel: () => import('./screens/outfit-prompt') },
    { slot: 'character-moves', order: 15, panel: () => import('./screens/choices-panel') },
  ],
  sheets: { 'class-choices': () => import('./screens/choices-sheet') },
  players: { routes: ['/new-character'], slots: ['character', 'character-moves'], sheets: ['class-choices'] },
};
