import type { Terrain } from '../../places/records';

const WORDS: [Terrain, RegExp][] = [
  ['swamp', /swamp|marsh|\bbog|\bfen|wetland|mire|morass|slough/i],
  ['forest', /forest|wood|jungle|thicket|grove/i],
  ['mountains', /mountain|peak|cliff|crag|teeth/i],
  ['hills', /hill|highland|upland|downs|height/i],
  ['desert', /desert|waste|dune|sand|barren/i],
  ['water', /water|\bsea|ocean|lake|\bbay|pond/i],
];

/** The terrain to draw for a description in free text. */
export function terrainOf(words = ''): Terrain {
  return WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'plains';
}
