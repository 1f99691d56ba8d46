import type { Feature } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Picks where the party shops, and sets `shopMarket`. */
    'shop-market': true;
  }
}

export const feature: Feature = {
  routes: [
    { path: '/shop', tab: 'table', preload: ['shop-market'], screen: () => import('./screens/shop-screen') },
  ],
  tools: [{ label: 'Shop', icon: 'gi:two-coins', to: '/shop', order: 60, group: 'play' }],
  sheets: { use: () => import('./screens/use-sheet') },
  players: { routes: ['/shop'], sheets: ['use'] },
};
