// Fails if an import in src/ or sw/ breaks a rule of docs/architecture.md. Biome finds cycles between files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const DOMAINS = ['tools', 'characters', 'dungeons', 'world', 'travel', 'sync'];
/** Each of these is entered through its index.ts. Content is not, so that only what is needed loads. */
const INDEXED = ['engine', 'store', 'ui', ...DOMAINS];
/** Each may import only those before it. */
const LAYERS = ['engine', 'store', 'ui', 'content', ...DOMAINS, 'app', 'cli', 'build'];

/**
 * @typedef {{ path: string, layer: string, feature: string, pure: boolean, entry: boolean, screen: boolean }} Module
 * @param {string} file From the project's root. A package is its bare name.
 * @returns {Module}
 */
function moduleAt(file) {
  const path = file.replace(/\.(tsx?|js)$/, '');
  const [root, top = '', feature = '', ...rest] = path.split('/');
  const layer = root === 'sw' ? 'sw' : root !== 'src' ? 'package' : top === 'main' ? 'app' : top;
  const entry = INDEXED.includes(layer) && ['', 'index'].includes(feature);
  const pure =
    layer === 'package'
      ? !/^(@?preact|node:)/.test(path)
      : ['engine', 'content'].includes(layer) ||
        (entry && DOMAINS.includes(layer)) ||
        ['records', 'rules'].includes(rest[0] ?? '');
  return { path, layer, feature, pure, entry, screen: rest[0] === 'screens' || rest[0] === 'feature' };
}

/** @type {[rule: string, isBroken: (from: Module, to: Module) => boolean][]} */
const RULES = [
  [
    'every folder of src is a layer',
    (from, to) => [from, to].some(({ layer }) => ![...LAYERS, 'sw', 'package'].includes(layer)),
  ],
  [
    'the worker imports only the store and the records of the engine',
    (from, to) =>
      from.layer === 'sw' &&
      (to.layer === 'package'
        ? !to.pure
        : !['sw', 'store', 'engine'].includes(to.layer) || ['dice', 'tables'].includes(to.feature)),
  ],
  [
    'a layer imports only those before it',
    (from, to) =>
      from.layer !== 'sw' && (to.layer === 'sw' || LAYERS.indexOf(to.layer) > LAYERS.indexOf(from.layer)),
  ],
  ['records, rules and content import no store, screen or browser code', (from, to) => from.pure && !to.pure],
  [
    'a feature imports no screen of another',
    (from, to) =>
      DOMAINS.includes(to.layer) && to.screen && (from.layer !== to.layer || from.feature !== to.feature),
  ],
  [
    'another domain is imported through its index.ts',
    (from, to) =>
      INDEXED.includes(to.layer) &&
      !to.entry &&
      ![to.layer, 'sw'].includes(from.layer) &&
      !to.path.endsWith('.css'),
  ],
  ['a domain does not import its own index.ts', (from, to) => to.entry && from.layer === to.layer],
];

const files = ['src', 'sw']
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file}`),
  )
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(tsx?|js)$/.test(file))
  .sort();

const IMPORT = /(?:^(?:import|export)\b[^;'`]*\bfrom |^import |\bimport\(\s*)'([^']+)'/gm;
/** What a feature gives to the moves feature or the link, which finds it by name and knows only its type. */
const PLUG_IN =
  /characters\/[^/]+\/rules\/(modifier-source|effect-rules|own-moves)\.ts$|sync\/[^/]+\/on-link\.ts$/;
const GLOB = /\bimport\.meta\.glob\b[^'`]*?\(\s*('[^']+'|\[[^\]]+\])/g;
/** @type {Record<string, string>} */
const WILDCARDS = { '**/': '(.*/)?', '*': '[^/]*', '{': '(', ',': '|', '}': ')', '.': '\\.' };

/** @type {(file: string, source: string) => string[]} */
function globbedFiles(file, source) {
  return [...source.matchAll(GLOB)].flatMap(([, list = '']) => {
    const patterns = [...list.matchAll(/'(!?)([^']+)'/g)].map(([, not, glob = '']) => ({
      not,
      regex: `^${posix.join(file, '..', glob).replace(/\*\*\/|[*{,}.]/g, (mark) => WILDCARDS[mark] ?? mark)}$`,
    }));
    return files.filter((other) => patterns.findLast(({ regex }) => other.match(regex))?.not === '');
  });
}

/** @type {(file: string) => [from: Module, to: Module][]} */
function importsOf(file) {
  const from = moduleAt(file);
  const source = readFileSync(file, 'utf8');
  const named = [...source.matchAll(IMPORT)].map(([, to = '']) =>
    to.startsWith('.') ? posix.join(file, '..', to) : to,
  );
  // The app finds each feature's files by glob, so that a new feature edits no list.
  const globbed = from.layer === 'app' ? [] : globbedFiles(file, source).filter((to) => !PLUG_IN.test(to));
  return [...named, ...globbed].map((to) => [from, moduleAt(to)]);
}

/** @type {(imports: [from: Module, to: Module][]) => string[]} */
function featureCycles(imports) {
  /** @type {Map<string, Set<string>>} */
  const needs = new Map();
  for (const [from, to] of imports) {
    if (!DOMAINS.includes(from.layer) || from.layer !== to.layer || from.feature === to.feature) continue;
    if (from.entry) continue;
    const name = `${from.layer}/${from.feature}`;
    needs.set(name, (needs.get(name) ?? new Set()).add(`${to.layer}/${to.feature}`));
  }
  /** @type {string[]} */
  const cycles = [];
  const visited = new Set();
  /** @type {(feature: string, trail: string[]) => void} */
  const visit = (feature, trail) => {
    if (trail.includes(feature)) cycles.push([...trail.slice(trail.indexOf(feature)), feature].join(' > '));
    if (visited.has(feature)) return;
    visited.add(feature);
    for (const next of needs.get(feature) ?? []) visit(next, [...trail, feature]);
  };
  for (const feature of needs.keys()) visit(feature, []);
  return cycles;
}

const imports = files.flatMap(importsOf);
const violations = [
  ...imports.flatMap(([from, to]) => {
    const broken = RULES.find(([, isBroken]) => isBroken(from, to));
    return broken ? [`${from.path} imports ${to.path}: ${broken[0]}`] : [];
  }),
  ...featureCycles(imports).map((cycle) => `${cycle}: the features of a domain form no cycle`),
];
for (const violation of violations) console.error(violation);
if (violations.length > 0) process.exitCode = 1;
