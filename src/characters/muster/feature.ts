import type { Feature } from '../../ui';

export const feature: Feature = {
  routes: [{ path: '/muster', tab: 'party', screen: () => import('./screens/muster-screen') }],
  tools: [{ label: 'Muster', icon: 'gi:pitchfork', to: '/muster', order: 10, group: 'play' }],
  panels: [{ slot: 'character-name', order: 10, panel: () => import('./screens/name-field') }],
  sheets: { bank: () => import('./screens/bank-sheet') },
  players: { routes: ['/muster'], slots: ['character-name'] },
};
