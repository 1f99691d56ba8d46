import type { RulesText } from '../../../engine';

export const rulesText: readonly RulesText[] = [
  {
    part: 'running',
    title: 'In the wilds',
    book: 'wilds',
    page: 'See the World',
    entries: {
      Mounts: 'Riders go 1½ times as fast, or twice if pushing, but no faster than the slowest. Each beast has its own Load, and eats by its size.',
      Water: 'Counted only in dry country or a dungeon: a skin each a day. Thirst turns grave after three days and kills in a week.',
      'Getting lost': 'Skip to the next interesting place, or track the party in secret. Discern Realities, Defy Danger or a Perilous Journey may find the way.',
    },
  },
];
