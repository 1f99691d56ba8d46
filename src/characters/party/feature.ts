import type { Feature } from '../../ui/feature';

export const feature: Feature = {
  routes: [
    { path: '/party', tab: 'party', screen: () => import('./screens/party-screen') },
    { path: '/party/graveyard', tab: 'party', screen: () => import('./screens/graveyard-screen') },
    { path: '/party/$id', tab: 'party', screen: () => import('./screens/character-screen') },
  ],
  panels: [
    { slot: 'player-home', order: 10, panel: () => import('./screens/own-villagers') },
    { slot: 'follower', order: 10, panel: () => import('./screens/follower-gear') },
    { slot: 'home', kind: 'party', order: 10, panel: () => import('./screens/food-card') },
  ],
  players: { routes: ['/party', '/party/$id'], slots: ['player-home'] },
};
