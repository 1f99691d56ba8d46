import type { Feature, SlotName } from '../../ui';

declare module '../../ui/feature' {
  interface Slots {
    /** Above the party's members. */
    party: true;
    /** Under the party's members. */
    'party-below': true;
    'party-menu': true;
    /** On a character's sheet: always in view, and then its Moves and Self parts. */
    character: true;
    'character-moves': true;
    'character-self': true;
    /** Under a character's HP, XP and coins. */
    'character-bonuses': true;
    /** On a character's card: under their name, and at its foot. */
    'character-last-roll': true;
    'character-rolls': true;
    /** The control that shows a character's armor. */
    'character-armor': true;
    /** The field that renames a character. */
    'character-name': true;
    /** The button that feeds the party. */
    'party-meal': true;
    /** Beside a player's name. */
    player: true;
    /** In a dock, for the last roll. */
    roll: true;
  }
}

// A character's card is drawn with its rolls.
const preload: SlotName[] = ['character-rolls', 'character-last-roll'];

export const feature: Feature = {
  routes: [
    {
      path: '/party',
      sidePanes: 'reference',
      title: 'Party',
      tab: 'party',
      preload: [...preload, 'party', 'party-meal', 'player', 'roll'],
      screen: () => import('./screens/party-screen'),
    },
    {
      path: '/party/graveyard',
      title: 'Graveyard',
      tab: 'party',
      screen: () => import('./screens/graveyard-screen'),
    },
    {
      path: '/party/$id',
      tab: 'party',
      preload: [...preload, 'character-armor'],
      screen: () => import('./screens/character-screen'),
    },
  ],
  panels: [
    { slot: 'player-home', order: 10, preload, panel: () => import('./screens/own-villagers') },
    { slot: 'follower', order: 10, panel: () => import('./screens/follower-gear') },
  ],
  players: { routes: ['/party', '/party/$id'], slots: ['player-home', 'follower'] },
};
