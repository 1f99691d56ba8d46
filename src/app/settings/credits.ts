import { allBooks } from '../../content/books';
import type { Credit as BookCredit } from '../../engine';

export interface Credit extends Omit<BookCredit, 'book'> {
  title: string;
}

const bookCredits = Object.values(
  import.meta.glob<BookCredit>('../../content/*/credit.ts', { eager: true, import: 'credit' }),
);

export const TEXTS: readonly Credit[] = [
  ...allBooks.flatMap(({ id, title }) =>
    bookCredits.filter(({ book }) => book === id).map((credit) => ({ title, ...credit })),
  ),
  { title: 'The Black Hack', by: 'David Black', terms: 'The usage die follows its rule.' },
];

export const MATERIALS: readonly Credit[] = [
  {
    title: 'Icons',
    by: 'Lorc, Delapouite and the other artists of game-icons.net',
    terms: 'Under CC BY 3.0. Adapted: recoloured and resized.',
    addresses: ['game-icons.net', 'creativecommons.org/licenses/by/3.0/'],
  },
  {
    title: 'Alegreya',
    by: 'The Alegreya Project Authors, © 2011',
    terms: 'The typeface, under the SIL Open Font License 1.1.',
    addresses: ['github.com/huertatipografica/Alegreya', 'openfontlicense.org'],
  },
  {
    title: 'Libraries',
    by: 'Preact (Jason Miller), Preact Signals (the Preact team), TanStack Router (Tanner Linsley), Valibot (Fabian Hiller), Workbox (Google), perfect-freehand (Stephen Ruiz), qr (Paul Miller), seedrandom (Johannes Baagøe’s Alea), idb (Jake Archibald), entities and htmlparser2 (Felix Böhm), @exodus/bytes (Exodus Movement), marked (MarkedJS and Christopher Jeffrey), fflate (Arjun Barrett), MQTT.js (its contributors, with Node’s streams and buffers for browsers), Delaunator (Mapbox) and robust-predicates (Vladimir Agafonkin)',
    terms:
      'idb and Delaunator are under the ISC licence, entities is under the BSD 2-Clause licence, MQTT.js’s ieee754 and inherits are under the BSD 3-Clause and ISC licences, robust-predicates is in the public domain, and the rest are under the MIT licence.',
  },
  {
    title: 'Rushlight',
    by: 'The Rushlight maintainers',
    terms:
      'The code is under the MIT licence. Content adapted from Funnel World and The Perilous Wilds is under CC BY-SA 3.0.',
  },
];
