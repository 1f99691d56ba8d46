/** The words of a region's name that suggest each terrain. Any other word suggests plains. */
export const TERRAIN_WORDS: Record<string, string> = {
  water: 'Bay Lake Sea Sound',
  hills: 'Bluffs Downs Fells Foothills Hills Hollows Mounds Upland',
  mountains: 'Cliffs Heights Mountains Peaks Range Scarps Teeth Wall',
  swamp: 'Bog Fen Marsh Morass Quagmire Slough Swamp',
  desert: 'Desert Dunes Sands Waste Wasteland',
  forest: 'Forest Groves Jungle Thicket Woods',
};
