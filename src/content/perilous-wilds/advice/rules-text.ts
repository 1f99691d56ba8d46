import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'Agenda',
    book: 'wilds',
    page: 62,
    order: 1,
    entries: {
      'Portray a fantastic world': 'Show wonders, and folk who live among them.',
      'Fill their lives with adventure': 'Keep something at stake, and within their reach.',
      'Play to find out what happens': 'Bring a situation to the table, never an ending.',
    },
  },
  {
    part: 'running',
    title: 'Principles for the wilds',
    book: 'wilds',
    page: 62,
    order: 3,
    entries: {
      'Make the world come alive': 'Play the land like a character. Give a few details of weather, season and wildlife, each a question, a clue or a warning.',
      'Look for patterns': 'When a detail echoes an earlier one, tie them together. That gives chance a shape.',
      'Trust your gut': 'Roll fast and go with one of your first ideas. Too many rolls stall the game.',
    },
  },
  {
    part: 'running',
    title: 'Preparing',
    book: 'wilds',
    page: 'pp. 63–65',
    order: 5,
    entries: {
      'Between sessions': 'About an hour will do: fronts, and notes on what the party has met or soon will.',
      'Prepare a region': 'Name it and tag it. If they are headed there, note 2 or 3 Discoveries and Dangers.',
      'Prepare a dungeon': 'Settle its foundation, size, themes, and common and unique areas. Think how they connect, and leave the rest to play.',
      'Prepare NPCs': 'Keep a list of names. Give each person a name and 1 to 3 traits; rolled ones break stereotypes.',
      'Prepare monsters': 'A new creature takes many rolls, so pick or make a few beforehand.',
      'Prepare treasure': 'Roll plain loot at the table, and write magic items ahead. Caught out? Ask the players, say, or roll an Ability or Magic Type.',
      'Die of Fate': 'With no answer ready, have the asker roll 1d6. Higher is better for them.',
      'Find inspiration': 'Shun stock scenery. Borrow from fantasy novels, explorers’ journals and your own walks.',
    },
  },
  {
    part: 'glossary',
    title: 'Terms',
    book: 'wilds',
    page: 'pp. 4–5',
    order: 1,
    entries: {
      Map: 'A drawing of where things lie, divided into regions.',
      Place: 'Any region, area, steading or site.',
      Region: 'A broad, bounded stretch of land, set apart by its terrain or its ruler.',
      Almanac: 'A region’s growing record: tags, places, impressions and hazards.',
      Area: 'A part of a region unlike the rest, such as an island.',
      Steading: 'A settlement of any size.',
      Site: 'One spot worth a visit, such as a waterfall or a hut.',
      Discovery: 'An interesting find that is no threat for now: a boon, a puzzle or an obstacle.',
      Danger: 'What will do harm if ignored, most often a trap or a creature.',
    },
  },
];
