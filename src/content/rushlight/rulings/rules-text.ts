import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Almanacs',
    book: 'house',
    page: 'Almanacs',
    entries: {
      'Danger between places': 'The worst level of the regions and areas at either end. Only Safe makes a safe route.',
    },
  },
  {
    part: 'rulings',
    title: 'Followers',
    book: 'house',
    page: 'Followers',
    entries: {
      'A laden follower': 'Over Load, they take −1 to rolls with Quality, but not to Loyalty.',
      'A follower in a chase': 'Speed is 10 plus twice their Quality, and 2 more if Athletic.',
    },
  },
  { part: 'rulings', title: 'Steadings', book: 'house', page: 'Steadings', entries: { Oaths: 'An Oath runs from its holder to the steading named, which is owed fealty.', Features: 'A rolled feature waits for the GM’s word, unless links on the map meet its condition.' } },
  {
    part: 'rulings',
    title: 'Updating the world',
    book: 'house',
    page: 'Steadings',
    entries: { Profit: 'Dirt counts 1 and Rich 5, against a steading’s unblocked Trade tags.', Sieges: 'A siege lasts until the GM ends it. The attacker’s Defenses then come back.', Clash: 'Higher Defenses have the advantage, unless the GM says otherwise.' },
  },
  {
    part: 'rulings',
    title: 'Travel',
    book: 'house',
    page: 'Travel',
    entries: {
      'Rounding on the road': 'Days of travel and a night’s healing round up.',
      'A miss on provisions': 'The usual rations are eaten, before the GM’s move.',
      'Restless night': 'That sleeper does not heal.',
    },
  },
];
