import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'glossary',
    title: 'Races and chases',
    book: 'kuyama',
    page: 'Races and Chases',
    entries: {
      DP: 'Distance Points. Each round the slowest gain 1, the middling 2 and the fastest 3, toward a target of about 6 to 10. The quarry starts 1 to 3 ahead.',
      Maneuver: 'One test a turn, besides moving: Sprint, Shortcut, Attack, Impede or Create a Hazard.',
      Sprint: 'Maneuver: +1 DP this turn.',
      Shortcut: 'Maneuver: start next turn level with the leader of the stage. On a fail, 0 DP next turn.',
      Impede: 'Maneuver: one runner who is level or ahead has −1 DP next turn.',
      'Create a Hazard': 'Maneuver: all who are behind have −1 DP next turn.',
    },
  },
  {
    part: 'rulings',
    title: 'Chases',
    book: 'kuyama',
    page: 'Races and Chases',
    entries: {
      'DP a round': 'The lowest Speed has 1 DP, the highest 3, the rest 2. If all are equal, 2.',
      'A character’s Speed': 'It starts as their Dexterity.',
      Tests: '2d6 and an ability: 10+ passes, 7–9 passes at a cost, 6− fails.',
      'Move or maneuver first': 'The move. Who is ahead is judged after it.',
      'Several penalties': 'They stack, down to 0 DP. A sprint still adds 1.',
      'A catch': 'A pursuer is level or ahead when a round ends.',
      'An escape': 'The quarry ends a round uncaught, at the target or past it.',
    },
  },
];
