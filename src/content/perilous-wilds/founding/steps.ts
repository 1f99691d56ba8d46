import type { Tale } from '../../../world/founding/records';
import type { PlaceType, WayType } from '../../../world/map/records';

export interface Step {
  title: string;
  says: string;
  tools?: (PlaceType | WayType)[];
  /** Who takes turns: the players' characters, or the players with or without the GM. */
  turns?: 'characters' | 'players' | 'all';
  /** How many things the book asks for. */
  aim?: string;
  tales?: Tale['type'][];
  checklist?: true;
}

export const WORLD_STEPS: Step[] = [
  { title: 'Where you are', says: 'Agree where the party stands, mark it and name it. Off center leaves room to explore.', tools: ['steading', 'site'] },
  { title: 'Regions', says: 'Youngest character first. Outline a land or a sea; the first holds the party.', tools: ['region'], turns: 'all', aim: '5+' },
  { title: 'Places', says: 'Best-traveled character first. Put something inside a region.', tools: ['area', 'steading', 'site'], turns: 'all', aim: '7–10' },
  { title: 'Personal places', says: 'Oldest character first. Name your home, and a place that changed your life.', tools: ['steading', 'site'], turns: 'characters', tales: ['home', 'significant'] },
  { title: 'Connectors', says: 'Best-traveled character first. Rivers run downhill, and steadings need water.', tools: ['road', 'river', 'path'], turns: 'all', aim: '5–10' },
  { title: 'Rumors', says: 'Most learned character first. Tell something striking about a place, true or not.', turns: 'characters', tales: ['rumor'] },
  { title: 'Set forth', says: 'The world is drawn. Where will you go first?' },
];

export const VILLAGE_STEPS: Step[] = [
  { title: 'Water', says: 'Near the middle: a well or spring, or a brook or river from edge to edge. Add a shore if you like.', tools: ['river', 'site', 'area'] },
  { title: 'Roads', says: 'From an edge to the water{on}. Mark a bridge or ford where it crosses.', tools: ['road', 'site'] },
  { title: 'What you know', says: 'Add and name a building or landmark. Everyone adds as many.', tools: ['building', 'site', 'area'], turns: 'players', aim: '8–12' },
  { title: 'What it needs', says: 'Add whatever the checklist still lacks.', tools: ['building', 'wall'], checklist: true },
  { title: 'Paths and huts', says: 'Paths go where feet do. Add huts to taste.', tools: ['path', 'building'] },
  { title: 'Homes', says: 'Show where each villager lives and works.', tools: ['building'], turns: 'characters', tales: ['home', 'work'], checklist: true },
];

export const TALE_WORDS: Record<Tale['type'], string> = { home: 'Home', work: 'Workplace', significant: 'Significant place', rumor: 'Rumor' };
