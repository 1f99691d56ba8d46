export interface GuideStep {
  title: string;
  instruction: string;
  tools?: ('region' | 'area' | 'steading' | 'site' | 'building' | 'road' | 'river' | 'path' | 'wall')[];
  /** Who takes turns: the players' characters, or the players with or without the GM. */
  turns?: 'characters' | 'players' | 'all';
  /** How many things the book asks for. */
  target?: string;
  /** The stories that each character adds on their turn. */
  stories?: (keyof typeof STORY_LABELS)[];
  checklist?: true;
}

export const WORLD_STEPS: GuideStep[] = [
  { title: 'Where you are', instruction: 'Agree where the party stands, mark it and name it. Off center leaves room to explore.', tools: ['steading', 'site'] },
  { title: 'Regions', instruction: 'Youngest character first. Outline a land or a sea; the first holds the party.', tools: ['region'], turns: 'all', target: '5+' },
  { title: 'Places', instruction: 'Best-traveled character first. Put something inside a region.', tools: ['area', 'steading', 'site'], turns: 'all', target: '7–10' },
  { title: 'Personal places', instruction: 'Oldest character first. Name your home, and a place that changed your life.', tools: ['steading', 'site'], turns: 'characters', stories: ['home', 'significant'] },
  { title: 'Connectors', instruction: 'Best-traveled character first. Rivers run downhill, and steadings need water.', tools: ['road', 'river', 'path'], turns: 'all', target: '5–10' },
  { title: 'Rumors', instruction: 'Most learned character first. Tell something striking about a place, true or not.', turns: 'characters', stories: ['rumor'] },
  { title: 'Set forth', instruction: 'The world is drawn. Where will you go first?' },
];

export const VILLAGE_STEPS: GuideStep[] = [
  { title: 'Water', instruction: 'Near the middle: a well or spring, or a brook or river from edge to edge. Add a shore if you like.', tools: ['river', 'site', 'area'] },
  { title: 'Roads', instruction: 'From an edge to the water{on}. Mark a bridge or ford where it crosses.', tools: ['road', 'site'] },
  { title: 'What you know', instruction: 'Add and name a building or landmark. Everyone adds as many.', tools: ['building', 'site', 'area'], turns: 'players', target: '8–12' },
  { title: 'What it needs', instruction: 'Add whatever the checklist still lacks.', tools: ['building', 'wall'], checklist: true },
  { title: 'Paths and huts', instruction: 'Paths go where feet do. Add huts to taste.', tools: ['path', 'building'] },
  { title: 'Homes', instruction: 'Show where each villager lives and works.', tools: ['building'], turns: 'characters', stories: ['home', 'work'], checklist: true },
];

export const STORY_LABELS = { home: 'Home', work: 'Workplace', significant: 'Significant place', rumor: 'Rumor' };
