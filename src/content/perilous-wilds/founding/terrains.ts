import type { Terrain } from '../../../world/map/records';

/** The marks that suit each terrain word of a region's name. The rest are plains. */
const WORDS: Partial<Record<Terrain, string>> = {
  water: 'Bay Lake Sea Sound',
  hills: 'Bluffs Downs Fells Foothills Hills Hollows Mounds Upland',
  mountains: 'Cliffs Heights Mountains Peaks Range Scarps Teeth Wall',
  swamp: 'Bog Fen Marsh Morass Quagmire Slough Swamp',
  desert: 'Desert Dunes Sands Waste Wasteland',
  forest: 'Forest Groves Jungle Thicket Woods',
};

export const terrainOf = (word: string): string => Object.entries(WORDS).find(([, words]) => words.split(' ').includes(word))?.[0] ?? 'plains';
