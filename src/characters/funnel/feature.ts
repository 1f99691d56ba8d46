import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [
    { path: '/funnel', tab: 'table', screen: () => import('./screens/funnel-screen') },
    {
      path: '/funnel/starters',
      title: 'Funnel starters',
      tab: 'table',
      screen: () => import('./screens/starters-screen'),
    },
    { path: '/funnel/starters/$id', tab: 'table', screen: () => import('./screens/editor-screen') },
    {
      path: '/funnel/checklist',
      title: 'Filling a funnel',
      tab: 'table',
      screen: () => import('./screens/checklist-screen'),
    },
  ],
  tools: [{ label: 'Funnel', icon: 'gi:funnel', to: '/funnel', order: 18, group: 'play' }],
  panels: [
    { slot: 'in-play', kind: 'funnel', order: 50, panel: () => import('./screens/in-play') },

    { slot: 'home', kind: 'funnel', order: 20, panel: () => import('./screens/funnel-card') },
    { slot: 'move-result', kind: 'funnel', order: 20, panel: () => import('./screens/move-follow-up') },
  ],
  sheets: {
    'funnel-list': () => import('./screens/list-sheet'),
    'funnel-result': () => import('./screens/result-sheet'),
  },
};
