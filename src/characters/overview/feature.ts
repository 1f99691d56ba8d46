import type { Feature, Loader } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** The party's food and light. The id is the party. */
    supplies: true;
    /** In the sheet of what a follower can do. */
    'follower-moves': true;
  }
}

const shortcuts: Loader = () => import('./screens/shortcuts');

export const feature: Feature = {
  panels: [
    { slot: 'home', kind: 'party', order: 2, panel: () => import('./screens/member-tiles') },
    { slot: 'home', kind: 'party', order: 15, panel: shortcuts },
    { slot: 'party', order: 5, panel: shortcuts },
    { slot: 'fight', order: 10, panel: () => import('./screens/member-rows') },
    { slot: 'party-pane', order: 10, panel: () => import('./screens/party-pane') },
  ],
  sheets: { member: () => import('./screens/member-sheet') },
};
