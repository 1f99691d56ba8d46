import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Action, edit, editSingleton } from '../../src/engine/action';

const SOURCE = join(import.meta.dirname, '../../src');
const rules = import.meta.glob<object>(
  [
    '../../src/*/*/rules.ts',
    '../../src/*/*/rules/**/*.ts',
    '../../src/engine/seed.ts',
    '../../src/engine/merge/clash.ts',
    '!../../src/content/**',
  ],
  {
    eager: true,
  },
);
const ruleFiles = new Set(Object.keys(rules).map((file) => join(import.meta.dirname, file)));

/** By file, the text that names what others import from it: the braces, or the whole of a lazy importer. */
const importedNames = new Map<string, string>();
for (const name of readdirSync(SOURCE, { recursive: true })) {
  const file = join(SOURCE, name);
  if (!/\.tsx?$/.test(file) || ruleFiles.has(file) || file.endsWith('index.ts')) continue;
  const text = readFileSync(file, 'utf8');
  for (const [, names = text, path] of text.matchAll(/(?:\{([^{}]*)\} from |import\()'(\.[^']+)'/g)) {
    const imported = join(file, '..', `${path}.ts`);
    importedNames.set(imported, `${importedNames.get(imported) ?? ''} ${names}`);
  }
}

/** As `feature/name`, every function of the rules that takes a draft. */
export const ACTIONS = new Map<string, Action<unknown>>([
  [
    'engine/edit',
    (draft, [kind, id, patch], chance) => edit(kind, id, patch, 'Edited')(draft, undefined, chance),
  ],
  [
    'engine/editSingleton',
    (draft, [kind, patch], chance) => editSingleton(kind, patch, 'Edited')(draft, undefined, chance),
  ],
]);
/** Those that a screen calls. The rest are parts of them. */
export const SCREEN_ACTIONS: string[] = [];
for (const [file, exported] of Object.entries(rules)) {
  // A screen of another domain names it through its domain's index.
  const sources = [join(import.meta.dirname, file), join(SOURCE, `${file.split('/')[3]}.ts`)];
  const used = sources.flatMap((source) => importedNames.get(source)?.split(/\W+/) ?? []);
  for (const [name, value] of Object.entries(exported)) {
    if (typeof value !== 'function' || !/^(function \w+)?\(_?draft\b/.test(String(value))) continue;
    const key = `${file
      .split('/')
      .slice(3, 5)
      .findLast((part) => !part.endsWith('.ts'))}/${name}`;
    ACTIONS.set(key, value);
    if (used.includes(name)) SCREEN_ACTIONS.push(key);
  }
}
