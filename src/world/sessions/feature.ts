import type { Feature, Loader } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** On the page of the next or the running session. */
    prep: true;
  }
}

const row: Loader = () => import('./screens/session-row');

export const feature: Feature = {
  routes: [
    { path: '/sessions', tab: 'table', screen: () => import('./screens/sessions-screen') },
    { path: '/sessions/$id', tab: 'table', screen: () => import('./screens/recap-screen') },
    {
      path: '/recaps',
      title: 'Players’ recaps',
      tab: 'table',
      screen: () => import('./screens/shared-recaps-screen'),
    },
  ],
  tools: [{ label: 'Sessions', icon: 'gi:bookmarklet', to: '/sessions', order: 60 }],
  panels: [
    { slot: 'home', kind: 'session', order: 45, panel: row },
    { slot: 'session-end', kind: 'session', order: 2, panel: row },
    { slot: 'session-dock', order: 0, panel: () => import('./screens/end-button') },
    {
      slot: 'player-home',
      kind: 'shared-recap',
      order: 30,
      panel: () => import('./screens/shared-recap-row'),
    },
  ],
  players: { routes: ['/recaps'], slots: ['player-home'] },
};
