import type { Modifier } from '../../../engine';

export interface Tag {
  text: string;
  /** What its blank stands for. */
  blank?: string;
  /** The moves that they may roll with Quality. */
  moves?: string[];
  modifiers?: Modifier[];
}

export const TAGS: Record<string, Tag> = {
  Wise: { text: 'Knows one subject, and rolls +Quality to Spout Lore on it for you.', blank: 'subject', moves: ['dw/spout-lore'] },
  Archer: { text: 'Good at range, and rolls +Quality to Volley for you.', moves: ['dw/volley'] },
  Athletic: { text: 'Runs, leaps and climbs well.' },
  Beautiful: { text: 'Turns heads.' },
  Cautious: { text: 'Takes care, and is never rash.' },
  Connected: { text: 'Knows people in one steading or group.', blank: 'steading or group' },
  Cunning: { text: 'Sharp-eyed, and rolls +Quality to Discern Realities for you.', moves: ['dw/discern-realities'] },
  Devious: { text: 'A liar and a trickster.' },
  Group: { text: 'Several people, for better and worse.' },
  Guide: { text: 'Knows one steading or region, and there rolls +Quality to Spout Lore, Scout Ahead or Navigate.', blank: 'steading or region', moves: ['dw/spout-lore', 'wilds/scout-ahead', 'wilds/navigate'] },
  Hardy: { text: 'Bears hardship: +2 Load.' },
  Healer: { text: 'Adds Quality to what bandages or poultices heal.' },
  Meek: { text: 'Needs no Order Follower for degrading or unreasonable work.' },
  Magical: { text: 'Has magic and senses it. Give them a move that says how.' },
  Organized: { text: 'Needs no Order Follower while an agreed plan holds.' },
  'Self-sufficient': { text: 'Lives off the land, and rolls +Quality to Forage.', moves: ['wilds/forage'] },
  Stealthy: { text: 'Goes unseen, and often gets the drop on foes.' },
  Warrior: { text: '+1 damage. Needs no Order Follower to fight, unless the foe is terrifying or overwhelming.', modifiers: [{ to: 'damage', by: 1 }] },
};
