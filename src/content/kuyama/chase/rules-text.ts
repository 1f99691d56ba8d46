import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'rulings',
    title: 'Chases',
    book: 'kuyama',
    page: 'Races and Chases',
    entries: {
      Rates: 'The lowest Speed has rate 1, the highest 3, the rest 2. If all are equal, 2.',
      'A character’s Speed': 'It starts as their Dexterity.',
      Tests: '2d6 and an ability: 10+ passes, 7–9 passes at a cost, 6− fails.',
      'Move or manoeuvre first': 'The move. Who is ahead is judged after it.',
      'Several penalties': 'They stack, down to rate 0. A sprint still adds 1.',
      'A catch': 'A pursuer is level or ahead when a round ends.',
      'An escape': 'The quarry ends a round uncaught, at the target or past it.',
    },
  },
];
