import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'glossary',
    title: 'Tarot dungeons',
    book: 'undercroft',
    page: 'Dungeon Builder',
    entries: {
      Meatgrinder: 'A dungeon’s table of random events, drawn with a tarot card when a watch passes. I–V burn the torches down, VI–X are curiosities, XI–XV travel events, XVI–XX encounters, and XXI a rumor.',
    },
  },
];
