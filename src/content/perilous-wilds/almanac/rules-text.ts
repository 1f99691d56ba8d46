import { capitalised, type RulesText } from '../../../engine';
import { EXAMPLE_ALMANACS, type ExampleAlmanac, type ExamplePlace } from './examples';

export const PLACE_TAGS: RulesText = {
  part: 'glossary',
  title: 'Place tags',
  book: 'wilds',
  page: 'pp. 5–6',
  entries: {
    Frigid: 'Climate: the coldest lands, of ice and snow.',
    Temperate: 'Climate: mild, with four seasons.',
    Torrid: 'Climate: the hottest lands, desert or jungle.',
    'Terrain type': 'What the land mostly is, or whose: Oak Forest, Barony, Ruins.',
    Safe: 'Danger level: people live here without much fear.',
    Unsafe: 'Danger level: a wary group should get through.',
    Perilous: 'Danger level: monsters roam, and the careless die.',
    Alignment: 'A place may be Good, Lawful, Chaotic or Evil. Wild land is mostly Neutral.',
    Barren: 'Little water and poor soil: no one can Forage here.',
    Blighted: 'Under a curse, a poison or a sickness.',
    Civilized: 'Has long-standing culture, order or trade.',
    Contested: 'Claimed by the rivals named.',
    Defensible: 'Walls or the lie of the land protect it.',
    Difficult: 'Slow going, as in swamp or steep hills.',
    Enchanted: 'Magic is at work here.',
    Holy: 'A god has blessed it.',
    Unholy: 'Blasphemy has fouled it.',
    Property: 'Belongs to the owner named.',
    Resource: 'Rich in the thing named, such as iron or timber.',
  },
};

function placeText({ type, within, terrain, tags, details = '' }: ExamplePlace): string {
  return `${capitalised(type)}${within ? ` in ${within}` : ''}: ${[terrain, ...tags].join(', ')}. ${details}`.trim();
}

function almanacText({ page, places, entries }: ExampleAlmanac): RulesText {
  const lines = [...places.map((place) => [place.name, placeText(place)]), ...entries.map(({ sort, name, text }) => [name, `${capitalised(sort)}. ${text}`])];
  return { part: 'running', title: `Example almanac: ${places[0].name}`, book: 'wilds', page, entries: Object.fromEntries(lines) };
}

export const rulesText: readonly RulesText[] = [PLACE_TAGS, ...EXAMPLE_ALMANACS.map(almanacText)];
