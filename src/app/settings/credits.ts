import { BOOKS } from '../../engine/books';

export interface Credit {
  title: string;
  by: string;
  terms: string;
  /** Where the work and its licence are found. */
  addresses?: string[];
}

const SHARE_ALIKE = 'creativecommons.org/licenses/by-sa/3.0/';
const ATTRIBUTION = 'creativecommons.org/licenses/by/3.0/';
const LUTES =
  'Text under CC BY-SA 3.0. Adapted: its tables and rules are reworded and changed here, and shared under the same licence. None of its art is used.';
const UNLICENSED =
  'No licence was found for this text. Rushlight follows its procedures and game facts, told in its own words.';

export const TEXTS: readonly Credit[] = [
  { title: BOOKS.funnel, by: 'Jason Lutes', terms: LUTES, addresses: [SHARE_ALIKE] },
  { title: BOOKS.wilds, by: 'Jason Lutes, with Jeremy Strandberg', terms: LUTES, addresses: [SHARE_ALIKE] },
  {
    title: BOOKS.dw,
    by: 'Sage LaTorra and Adam Koebel',
    terms: 'Under CC BY 3.0. Adapted: its rules are reworded and shortened here.',
    addresses: ['github.com/Sagelt/Dungeon-World', ATTRIBUTION],
  },
  {
    title: BOOKS.undercroft,
    by: 'The writer of bellenmred.blogspot.com',
    terms: UNLICENSED,
    addresses: ['bellenmred.blogspot.com/2025/12/undercroft-dungeon-builder-and-weird.html'],
  },
  { title: BOOKS.kuyama, by: 'Author unknown', terms: UNLICENSED },
  {
    title: BOOKS.worm,
    by: 'Joshua McCrowell',
    terms:
      'The game that Undercroft was written for. Rushlight is an independent production by the Rushlight maintainers and is not affiliated with Joshua McCrowell or Exalted Funeral.',
    addresses: ['www.hismajestytheworm.games'],
  },
  { title: 'The Black Hack', by: 'David Black', terms: 'The usage die follows its rule.' },
];

export const MATERIALS: readonly Credit[] = [
  {
    title: 'Icons',
    by: 'Lorc, Delapouite and the other artists of game-icons.net',
    terms: 'Under CC BY 3.0. Adapted: recoloured and resized.',
    addresses: ['game-icons.net', ATTRIBUTION],
  },
  {
    title: 'Alegreya',
    by: 'The Alegreya Project Authors, © 2011',
    terms: 'The typeface, under the SIL Open Font License 1.1.',
    addresses: ['github.com/huertatipografica/Alegreya', 'openfontlicense.org'],
  },
  {
    title: 'Libraries',
    by: 'Preact (Jason Miller), Preact Signals (the Preact team), TanStack Router (Tanner Linsley), Valibot (Fabian Hiller), Workbox (Google), perfect-freehand (Stephen Ruiz), qr (Paul Miller), seedrandom (Johannes Baagøe’s Alea), idb (Jake Archibald), Delaunator (Mapbox) and robust-predicates (Vladimir Agafonkin)',
    terms:
      'idb and Delaunator are under the ISC licence, robust-predicates is in the public domain, and the rest are under the MIT licence.',
  },
  {
    title: 'Rushlight',
    by: 'The Rushlight maintainers',
    terms:
      'The code is under the MIT licence. Content adapted from Funnel World and The Perilous Wilds is under CC BY-SA 3.0.',
  },
];
