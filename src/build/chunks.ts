import { posix } from 'node:path';
import type { Rolldown } from 'vite';

type ModuleInfos = (id: string) => Rolldown.ModuleInfo | null;
type NeededBy = (ids: string[]) => Set<string>;

/** What nearly every screen needs. */
const COMMON =
  /\/src\/(engine(?!\/(odds|pictures))|store(?!\/(backup|base64|migrations|packed-text|pictures|merging|repair-copy))|ui(?!\/(map|picture)))\/|\/node_modules\/(valibot|@?preact|idb|seedrandom|@tanstack\/history)\//;
const LARGE_LIBRARY = /\/node_modules\/(qr|marked|entities|mqtt)\//;
/** The live link, of which no other screen may load a line. */
const LINK = /\/src\/sync\/(link|table|transports\/(screens\/)?(direct|relay|link))\//;
/** A screen that needs more topics than this loads every table, through the registry. */
const SOME_TOPICS = 8;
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

/** The files that a `feature.ts` shows on the home screen, with no extension. */
function homePanelsOf(id: string, infoOf: ModuleInfos): string[] {
  const panels = infoOf(id)?.code?.matchAll(/slot: ["']home["'][^}]*?import\(["'](.+?)["']/g) ?? [];
  return [...panels].map(([, path = '']) => posix.join(id, '..', path));
}

interface ScreenSet {
  name: string;
  /** How many topics of tables, then how many large libraries, its screens need. */
  weight: number;
  modules: Set<string>;
}

/** Screens that need a few topics of tables are grouped across domains, as each would make a tiny file. */
function groupOf(name: string, topics: ReadonlySet<string>): string[] {
  if (name === 'home' || name === 'link' || topics.size <= 1) return [name, ...topics];
  return topics.size > SOME_TOPICS ? [name, 'every table'] : ['some tables'];
}

/** Lazy screens, in sets that are of one group and need the same large libraries. The lightest come first, and the link's last. */
function screenSets(
  modules: string[],
  tables: Set<string>,
  neededBy: NeededBy,
  infoOf: ModuleInfos,
): ScreenSet[] {
  const home = modules.flatMap((id) => homePanelsOf(id, infoOf));
  const sets = new Map<string, ScreenSet>();
  for (const screen of modules.filter((id) => infoOf(id)?.dynamicImporters.length)) {
    const needed = [...neededBy([screen])].filter((id) => !COMMON.test(id)).sort();
    const topics = new Set(needed.filter((id) => tables.has(id)).map(posix.dirname));
    const libraries = new Set(needed.filter((id) => LARGE_LIBRARY.test(id)).map(folderOf));
    const name = home.includes(withoutExtension(screen))
      ? 'home'
      : LINK.test(screen)
        ? 'link'
        : folderOf(screen);
    // Every start fetches the kinds, so they come before any screen with tables, and share no file with its rules.
    const isKinds = screen.endsWith('/catalogue/kinds.ts');
    const key = isKinds ? screen : [...groupOf(name, topics), ...libraries].join();
    const weight = isKinds ? 99 : topics.size * 100 + libraries.size;
    const set = sets.get(key) ?? { name, weight, modules: new Set() };
    for (const id of needed) set.modules.add(id);
    sets.set(key, set);
  }
  const size = (set: ScreenSet): number => (set.name === 'home' ? 0 : set.modules.size);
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
