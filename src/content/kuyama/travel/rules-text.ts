import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'glossary',
    title: 'Travel in Kuyama',
    book: 'kuyama',
    page: 'Travel',
    entries: {
      'Safe roads': 'Game, water and hospitality abound, so the journey can be passed over. Known waters count, in a well-provisioned craft.',
      'Unknown lands': 'Each day one traveller tests to navigate, and the group tests to forage. Getting lost means no progress, a deprivation, and disadvantage tomorrow.',
    },
  },
  {
    part: 'rulings',
    title: 'Kuyama travel',
    book: 'kuyama',
    page: 'Travel',
    entries: {
      'Travel tests': 'The book gives no dice. Settle each your own way, and tap pass or fail.',
      Provision: 'Feeds the whole party for a day. A ration feeds one.',
      'Foraging on the move': 'A pass uses no food and gains none. Safe roads use none either.',
      'Half and double speed': 'They multiply. Bad terrain, weather and mud halve only once together.',
      'Pushing on': 'Only then is Horsemanship or Boating tested.',
      'A lost day': 'No progress, one deprivation, and disadvantage on the next day’s navigating.',
    },
  },
];
