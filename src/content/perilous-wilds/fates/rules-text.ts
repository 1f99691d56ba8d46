import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Rolling on tables',
    book: 'wilds',
    page: 'Ask the Fates',
    entries: {
      'Roll twice': 'A further 12, or the same row again, is rolled afresh.',
      'A modified roll': 'A total past either end of a table counts as that end.',
      'Rows with slashes': 'They are alternatives within one result, and do not change its odds.',
    },
  },
];
