import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Rolldown } from 'vite';

const FEATURES = new URL('../features/', import.meta.url);
const PURE = /^([^/]+)\/(records|rules|tables)\b.*\.ts$/;

/** Features whose screens show inside each other's, and so load as one. */
const USED_TOGETHER = [
  ['party', 'muster', 'moves', 'levels', 'fight', 'compendium', 'followers', 'funnel', 'playbooks'],
  ['travel', 'kuyama', 'gloom', 'hazards', 'chase'],
  ['fates', 'bestiary', 'treasure', 'rules', 'search'],
  ['dungeons', 'tarot', 'depths'],
  ['world', 'almanac', 'steadings', 'village', 'founding'],
];

/** For each feature, those whose records, rules or tables its own come to need. */
function needsOfFeatures(): Map<string, Set<string>> {
  const needs = new Map<string, Set<string>>();
  for (const path of readdirSync(FEATURES, { recursive: true, encoding: 'utf8' })) {
    const file = path.replaceAll('\\', '/');
    const feature = PURE.exec(file)?.[1];
    if (!feature) continue;
    const needed = needs.get(feature) ?? new Set([feature]);
    needs.set(feature, needed);
    const source = readFileSync(new URL(file, FEATURES), 'utf8');
    for (const [, target] of source.matchAll(/^(?:import|export) (?!type)[^;]*? from '(\.[^']+)'/gm)) {
      needed.add(posix.join(file, '..', target as string).split('/')[0] as string);
    }
  }
  // A set's loop also visits what is added on the way.
  for (const needed of needs.values()) {
    for (const other of needed) for (const further of needs.get(other) ?? []) needed.add(further);
  }
  return needs;
}

const needs = needsOfFeatures();

function chunkFor(id: string): string | undefined {
  const [, feature = '', part] = /\/features\/([^/]+)\/(screens|records|rules|tables)/.exec(id) ?? [];
  if (!part) return undefined;
  if (part === 'screens')
    return `${USED_TOGETHER.find((group) => group.includes(feature))?.[0] ?? feature}-screens`;
  // Features that need each other share a file, as two files that import each other would run in the wrong order.
  return `${[...(needs.get(feature) ?? [])].filter((other) => needs.get(other)?.has(feature)).sort()[0]}-rules`;
}

/** Left alone, the bundler makes hundreds of small files, which gzip a quarter worse. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'shell', tags: ['$initial'] },
    // What nearly every screen needs.
    { name: 'kit', test: /\/src\/(engine(?!\/odds)|ui(?!\/map))\/|\/node_modules\/(valibot|preact)\// },
    { name: chunkFor, debugName: 'features' },
  ],
};
