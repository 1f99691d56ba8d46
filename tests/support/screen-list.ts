import { readdirSync, readFileSync } from 'node:fs';
import { createMemoryHistory } from '@tanstack/history';
import { createRouter } from '../../src/app/router';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const [top, folder] = file.split(/[\\/]/);
    return {
      file,
      feature: ['app', 'ui'].includes(top) ? top : folder,
      text: readFileSync(`src/${file}`, 'utf8'),
    };
  });

function findInSource(pattern: RegExp, among = sources) {
  return among.flatMap(({ feature, text }) =>
    [...text.matchAll(pattern)].map(([, name]) => ({ name, feature })),
  );
}

const manifests = sources.filter(({ file }) => /[\\/]features?\.ts$/.test(file));

/** Every route, read from the source so that a new one cannot be left out. */
export const routes = [
  { path: '/', feature: 'app' },
  ...findInSource(/path: '([^']+)'/g, manifests).map(({ name, feature }) => ({ path: name, feature })),
];

/** The routes that a player's device has. */
export const playerRoutes = [
  '/',
  ...findInSource(/players: \{[^}]*routes: \[([^\]]+)\]/g, manifests).flatMap(({ name }) =>
    name.match(/\/[^']*/g),
  ),
];

/** What goes in a route's `$` part, by what comes before it. `$kind` is the first record of a kind. */
const PARTS = {
  '/party/': '$character',
  '/followers/': '$follower',
  '/funnel/starters/': '$starter',
  '/gloom/': '$shrouded-place',
  '/depths/': '$depths',
  '/tarot/': '$tarot-dungeon',
  '/realms/': '$tarot-realm',
  '/world/': 'main',
  '/world/place/': '$place',
  '/world/fronts/': '$front',
  '/people/': '$person',
  '/threads/': '$thread',
  '/sessions/': '$session',
  '/handouts/': '$handout',
  '/tables/': '$own-table',
  '/fates/': 'wilds/discovery',
};

/** A route's address, and for one whose end is optional, both. */
export function addressesOf(path: string) {
  const [before] = path.split('$');
  const filled = path.replace(/\$\w*/, () => PARTS[before]);
  return path.endsWith('/$') ? [before.slice(0, -1), filled] : [filled];
}

export const routeOf = createRouter(routes, createMemoryHistory()).match;

const overAnyScreen = findInSource(/'?([\w-]+)'?: \(\) => import/g, manifests).map(({ name }) => name);
const named = findInSource(/\bsheet\('([\w-]+)'\)(?!\.)/g);

/** Every sheet by its name in the address. Features that give their own sheets the same name are listed apart. */
export const sheets = [
  ...new Set(
    named.map(({ name, feature }) => {
      const shared = named.some((other) => other.name === name && other.feature !== feature);
      return shared && !overAnyScreen.includes(name) ? `${name} ${feature}` : name;
    }),
  ),
].map((words) => ({ name: words.split(' ')[0], feature: words.split(' ')[1] }));
