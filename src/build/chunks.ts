import { posix } from 'node:path';
import type { Rolldown } from 'vite';

type ModuleInfos = (id: string) => Rolldown.ModuleInfo | null;
type NeededBy = (ids: string[]) => Set<string>;

/** What nearly every screen needs. */
const COMMON =
  /\/src\/(engine(?!\/(odds|pictures|json-gauge))|store(?!\/(backup|base64|migrations|packed-text|pictures|merging|repair-copy))|ui(?!\/(map|picture)))\/|\/node_modules\/(valibot|@?preact|idb|seedrandom|@tanstack\/history)\//;
const LARGE_LIBRARY = /\/node_modules\/(qr|marked|entities|mqtt)\//;
/** The live link, of which no other screen may load a line. */
const LINK = /\/src\/sync\/(link|table|transports\/(screens\/)?(direct|relay|link))\//;
/** A screen that needs more topics than this loads every table, through the registry. */
const SOME_TOPICS = 8;
/** What a start loads, first to last. Each is one file, as every file costs a fetch. */
const STARTS = ['home', 'party', 'after-start', 'kinds'];
const HOME_SLOTS = ['home', 'in-play'];
const PARTY_SLOTS = [
  'party',
  'party-below',
  'party-meal',
  'player',
  'roll',
  'character-rolls',
  'character-last-roll',
];
const AFTER_START = /\/src\/(app\/after-start|app\/shell\/banners|store\/merging)\.tsx?$/;
/** A home card that needs any of this has a file of its own. */
const LARGE_CONTENT = /\/src\/content\/(moves\.ts|.*\/(realms|starters|fates)\/)/;
const DOMAIN_INDEX = /\/src\/[^/]+\/index\.ts$/;

const withoutExtension = (id: string): string => id.replace(/\.tsx?$/, '');

/** A module's layer or domain, or its package. */
const folderOf = (id: string): string => /.*\/(?:src|node_modules)\/@?([\w-]+)/.exec(id)?.[1] ?? 'other';

/** The starting items and all that can be reached from them. */
function reachable(start: readonly string[], next: (item: string) => Iterable<string>): Set<string> {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

/** A module's static imports. A domain's index is replaced by those of its files that the module names. */
function importsOf(id: string, infoOf: ModuleInfos): string[] {
  const { code, importedIds = [] } = infoOf(id) ?? {};
  return importedIds.flatMap((imported) => {
    const index = DOMAIN_INDEX.test(imported) && infoOf(imported);
    if (!index) return imported;
    const used = new Set(
      code
        ?.match(/^import\s[^;]+/gm)
        ?.join()
        .match(/\w+/g),
    );
    const files = [...(index.code ?? '').matchAll(/export (?:\{([^}]*)\}|\*) from ["'](.+?)["']/g)]
      .filter(([, names]) => names?.match(/\w+/g)?.some((name) => used.has(name)) ?? true)
      .map(([, , path = '']) => posix.join(imported, '..', path));
    return index.importedIds.filter((file) => files.includes(withoutExtension(file)));
  });
}

/** The files that a `feature.ts` shows in these slots, with no extension. */
function panelsOf(id: string, slots: readonly string[], infoOf: ModuleInfos): string[] {
  const code = (id.endsWith('/feature.ts') && infoOf(id)?.code) || '';
  return [...code.matchAll(/slot: ["']([\w-]+)["'][^}]*?panel: ([^}]*)/g)]
    .filter(([, slot = '']) => slots.includes(slot))
    .map(([, , loader = '']) => code.split(`const ${loader.trim()} =`)[1] ?? loader)
    .map((loader) => posix.join(id, '..', /import\(["'](.+?)["']/.exec(loader)?.[1] ?? ''));
}

interface ScreenSet {
  name: string;
  /** How many topics of tables, then how many large libraries, its screens need. */
  weight: number;
  modules: Set<string>;
}

/** Screens that need a few topics of tables are grouped across domains, as each would make a tiny file. */
function groupOf(name: string, topics: ReadonlySet<string>): string[] {
  if (STARTS.includes(name)) return [name];
  if (name === 'card' || name === 'link' || topics.size <= 1) return [name, ...topics];
  return topics.size > SOME_TOPICS ? [name, 'every table'] : ['some tables'];
}

/** Lazy screens, in sets that are of one group and need the same large libraries. The starts come first, then the lightest, and the link's last. */
function screenSets(
  modules: string[],
  tables: Set<string>,
  neededBy: NeededBy,
  infoOf: ModuleInfos,
): ScreenSet[] {
  const [home = [], party = []] = [HOME_SLOTS, PARTY_SLOTS].map((slots) =>
    modules.flatMap((id) => panelsOf(id, slots, infoOf)),
  );
  const nameOf = (screen: string, needed: string[]): string => {
    const file = withoutExtension(screen);
    if (home.includes(file)) return needed.some((id) => LARGE_CONTENT.test(id)) ? 'card' : 'home';
    if (party.includes(file) || file.endsWith('/party-screen')) return 'party';
    if (AFTER_START.test(screen)) return 'after-start';
    if (file.endsWith('/catalogue/kinds')) return 'kinds';
    return LINK.test(screen) ? 'link' : folderOf(screen);
  };
  const sets = new Map<string, ScreenSet>();
  for (const screen of modules.filter((id) => infoOf(id)?.dynamicImporters.length)) {
    const needed = [...neededBy([screen])].filter((id) => !COMMON.test(id)).sort();
    const topics = new Set(needed.filter((id) => tables.has(id)).map(posix.dirname));
    const libraries = new Set(needed.filter((id) => LARGE_LIBRARY.test(id)).map(folderOf));
    const name = nameOf(screen, needed);
    const key = [...groupOf(name, topics), ...libraries].join();
    const weight = STARTS.includes(name)
      ? STARTS.indexOf(name) - STARTS.length
      : topics.size * 100 + libraries.size;
    const set = sets.get(key) ?? { name, weight, modules: new Set() };
    for (const id of needed) set.modules.add(id);
    sets.set(key, set);
  }
  // Or else fetching the kinds would load the party's screen.
  const partyKinds = [...(sets.get('party')?.modules ?? [])].filter((id) => id.endsWith('/records.ts'));
  for (const id of neededBy(partyKinds)) if (!COMMON.test(id)) sets.get('home')?.modules.add(id);
  const size = (set: ScreenSet): number => (set.name === 'card' ? 0 : set.modules.size);
  const isLink = (set: ScreenSet): number => Number(set.name === 'link');
  return [...sets.values()].sort((a, b) => isLink(a) - isLink(b) || a.weight - b.weight || size(a) - size(b));
}

/**
 * Each module's chunk. A module goes with the first set that needs it: in the set's own chunk, or in its shared
 * one if a later set needs it too. So a screen that needs no tables loads none, and chunks form no cycle.
 */
function planChunks(anyModule: string, infoOf: ModuleInfos): Map<string, string> {
  const neighbours = (id: string): string[] => {
    const info = infoOf(id);
    return info
      ? [info.importedIds, info.importers, info.dynamicallyImportedIds, info.dynamicImporters].flat()
      : [];
  };
  const modules = [...reachable([anyModule], neighbours)].sort();
  const imports = new Map(modules.map((id) => [id, importsOf(id, infoOf)]));
  const neededBy: NeededBy = (ids) => reachable(ids, (id) => imports.get(id) ?? []);
  const tables = neededBy(modules.filter((id) => /\/src\/content\/.*\/tables\.ts$/.test(id)));
  const sets = screenSets(modules, tables, neededBy, infoOf);
  return new Map(
    modules.flatMap((id): [string, string][] => {
      const [first, ...later] = sets.filter((set) => set.modules.has(id));
      if (!first) return [];
      if (STARTS.includes(first.name)) return [[id, first.name]];
      const part = tables.has(id)
        ? posix
            .dirname(id)
            .replace(/.*\/content\//, '')
            .replaceAll('/', '-')
        : later.length
          ? 'shared'
          : first.name;
      return [[id, `${part}-${sets.indexOf(first)}`]];
    }),
  );
}

const plans = new WeakMap<object, Map<string, string>>();

/** Left alone, the bundler makes hundreds of small files, which gzip much worse. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'shell', tags: ['$initial'] },
    { name: 'common', test: COMMON },
    {
      debugName: 'screens',
      name(id, context) {
        const plan = plans.get(context) ?? planChunks(id, (each) => context.getModuleInfo(each));
        plans.set(context, plan);
        return plan.get(id);
      },
    },
  ],
};
