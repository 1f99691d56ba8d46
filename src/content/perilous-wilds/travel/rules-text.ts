import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'In the wilds',
    book: 'wilds',
    page: 'See the World',
    entries: {
      Mounts: 'Riders go 1½ times as fast, or twice if pushing, but no faster than the slowest. Each beast has its own Load, and eats by its size.',
      Water: 'Counted only in dry country or a dungeon: a waterskin each a day. Thirst turns grave after three days and kills in a week.',
      Starvation: 'Hunger weakens, and kills in up to thirty days. Make Camp without a ration and water, and you neither heal nor level up.',
      'Travel time': 'No scale decides it. The GM judges, or asks the players, who may keep a record.',
      'Points of interest': 'Move briskly from one to the next, and pass over an empty day in a sentence.',
      'Adding color': 'Mark each leap in time with a detail or two, or ask a player who knows the land. Set the fantastic among the ordinary. Think big, and just as often small.',
      'Beasts in the wild': 'Most shun people unless they have the numbers, or are cornered, starving or sick. Wolves trail a party and wait for a straggler.',
      'Getting lost': 'Fiction-first, skip to the next interesting place. Simulation-first, track the party in secret. Discern Realities, Defy Danger (INT or WIS) or a Perilous Journey may find the way; a miss loses it further.',
    },
  },
  {
    part: 'running',
    title: 'Weather the Storm',
    book: 'wilds',
    page: 32,
    entries: {
      'Weather as color': 'A small touch of the season, such as frost in a beard, ties them to the world.',
      'Weather as drama': 'Let the sky echo a scene, or jar with it.',
      'Weather as moves': 'Build it by soft moves. On a miss, rain blinds the scout, floods the ford or ruins 1d6 rations. At its worst they must Hunker Down or Forge Ahead.',
    },
  },
];
