import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// The rules of src/build/import-rules.js.
const UNKNOWN = 'every folder of src is a layer';
const WORKER = 'the worker imports only the store and the records of the engine';
const ORDER = 'a layer imports only those before it';
const PURE = 'records, rules and content import no store, screen or browser code';
const SCREEN = 'a feature imports no screen of another';
const ENTRY = 'another domain is imported through its index.ts';
const OWN_ENTRY = 'a domain does not import its own index.ts';
const FEATURE_CYCLE = 'the features of a domain form no cycle';
// Biome's rules.
const GLOBAL = 'noRestrictedGlobals';
const PROPERTY = 'noJsRestrictedProperties';
const FILE_CYCLE = 'noImportCycles';

const from = (source: string) => `import { thing } from '${source}';\nexport const used = thing;`;
const using = (code: string) => `export const used = ${code};`;
const glob = (patterns: string) => using(`import.meta.glob<() => void>(${patterns}, { eager: true })`);

// No feature or book is called `new` or `other`, so these also show that a new folder is covered.
const PLANTED: [file: string, code: string, broken?: string][] = [
  ['src/engine/a.ts', from('../store/client'), ORDER],
  ['src/engine/b.ts', from('../world/other/records'), ORDER],
  ['src/engine/dice/c.ts', from('../../ui/notice'), ORDER],
  ['src/engine/d.ts', from('@preact/signals'), PURE],
  ['src/engine/e.ts', using('Math.random()'), PROPERTY],
  ['src/engine/f.ts', using('Date.now()'), GLOBAL],
  ['src/engine/dice/g.ts', from('../chance')],
  ['src/engine/h.ts', glob("'../content/*/*/tables.ts'"), ORDER],

  ['src/store/a.ts', from('../ui/notice'), ORDER],
  ['src/store/b.ts', from('../tools/other/screens/list'), ORDER],
  ['src/store/c.ts', from('../tools/other/records'), ORDER],
  ['src/store/d.ts', from('../tools'), ORDER],
  ['src/store/e.ts', glob("'../*/*/records.ts'"), ORDER],
  ['src/store/f.ts', from('../engine')],
  ['src/store/hen.ts', "import { egg } from './egg';\nexport const hen = () => egg;", FILE_CYCLE],
  ['src/store/egg.ts', "import { hen } from './hen';\nexport const egg = () => hen;", FILE_CYCLE],

  ['src/ui/a.ts', from('../store')],
  ['src/ui/b.ts', from('../app/router'), ORDER],
  ['src/ui/c.ts', from('../world/other/rules'), ORDER],
  ['src/ui/d.ts', from('../engine')],

  ['src/content/new/topic/tables.ts', from('preact'), PURE],
  ['src/content/new/topic/a.ts', using('Math.random()'), PROPERTY],
  ['src/content/new/topic/b.ts', from('../../../tools'), ORDER],
  ['src/content/new/topic/c.ts', from('../../../store/client'), PURE],
  ['src/content/new/topic/d.ts', from('../../../engine')],

  ['src/world/new/records.ts', from('../../store/client'), PURE],
  ['src/world/new/rules.ts', from('../../ui/notice'), PURE],
  ['src/world/new/rules/a.ts', from('preact/hooks'), PURE],
  ['src/world/new/rules/b.ts', from('../screens/list'), PURE],
  ['src/world/new/rules/c.ts', using('document.title'), GLOBAL],
  ['src/world/new/rules/d.ts', using('new Date()'), GLOBAL],
  ['src/world/new/rules/e.ts', using('Math.random()'), PROPERTY],
  ['src/world/new/rules/f.ts', from('../../other/rules/gear')],
  ['src/world/new/screens/a.ts', from('../../other/screens/list'), SCREEN],
  ['src/world/new/screens/b.ts', using("import('../../other/screens/list')"), SCREEN],
  ['src/world/new/screens/c.ts', from('../../other/feature'), SCREEN],
  ['src/world/new/screens/d.ts', from('../../other/records')],
  ['src/world/new/screens/e.ts', from('../../../store')],
  ['src/world/new/screens/f.ts', using('Date.now()')],
  ['src/world/new/screens/g.ts', from('../../../app/campaigns'), ORDER],
  ['src/world/new/screens/h.ts', "import '../../other/screens/list.css';", SCREEN],
  ['src/world/new/feature.ts', `${from('../../ui')}\nexport const list = import('./screens/list');`],

  ['src/tools/new/rules/a.ts', from('../../../characters'), ORDER],
  ['src/characters/new/rules/a.ts', from('../../../dungeons'), ORDER],
  ['src/dungeons/new/rules/a.ts', from('../../../world'), ORDER],
  ['src/world/new/rules/g.ts', "export type { Trip } from '../../../travel';", ORDER],
  ['src/travel/new/rules/a.ts', from('../../../sync'), ORDER],
  ['src/tools/new/rules/b.ts', glob("'../../../*/*/records.ts'"), ORDER],
  ['src/tools/new/rules/c.ts', glob("['../../../*/*/records.ts', '!../../../{world,travel}/**/*.ts']")],
  ['src/tools/new/rules/d.ts', glob("'../../../content/*/*/tables.ts'")],

  ['src/world/index.ts', "export { used } from './new/rules/f';"],
  ['src/travel/new/rules/b.ts', from('../../../world')],
  ['src/travel/new/rules/c.ts', from('../../../world/other/records'), ENTRY],
  ['src/world/new/rules/h.ts', from('../../index'), OWN_ENTRY],
  ['src/app/a.ts', from('../world/other/records'), ENTRY],
  ['src/app/e.ts', from('../store/client'), ENTRY],
  ['src/app/b.ts', from('../world')],
  ['src/app/c.ts', glob("'../*/*/feature.ts'")],

  // No file is in a cycle here, and one import is of a type.
  ['src/sync/hen/rules/a.ts', from('../../egg/records')],
  ['src/sync/egg/rules/a.ts', "export type { Hen } from '../../hen/records';"],

  ['src/features/a.ts', from('../engine/words'), UNKNOWN],
  ['src/app/d.ts', from('../features/a'), UNKNOWN],

  ['sw/a.ts', from('../src/world/other/rules'), WORKER],
  ['sw/b.ts', from('../src/content/new/topic/tables'), WORKER],
  ['sw/c.ts', from('../src/engine/tables/roller'), WORKER],
  ['sw/d.ts', from('../src/store/commit')],
];

let copy: string;
let errors: { category: string; severity: string; location: { path: string } }[];
let imports: { status: number; lines: string[] };

beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), 'rushlight-layers-'));
  const { $schema, vcs, ...settings } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(copy, 'biome.json'), JSON.stringify(settings));
  for (const [file, code] of PLANTED) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    writeFileSync(join(copy, file), code);
  }
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=json'];
  const { stdout } = spawnSync(process.execPath, [...biome, '--max-diagnostics=none'], { cwd: copy });
  errors = JSON.parse(String(stdout)).diagnostics.filter(({ severity }) => severity === 'error');
  const { status, stderr } = spawnSync(process.execPath, [resolve('src/build/import-rules.js')], {
    cwd: copy,
  });
  imports = { status, lines: String(stderr).trim().split('\n') };
});

afterAll(() => rmSync(copy, { recursive: true }));

test.each(PLANTED)('the linters judge %s: %j', (file, _code, broken) => {
  const byBiome = errors
    .filter(({ location }) => location.path.replaceAll('\\', '/') === file)
    .map(({ category }) => category.split('/').at(-1));
  const byImportRules = imports.lines
    .filter((line) => line.startsWith(`${file.replace(/\.ts$/, '')} imports `))
    .map((line) => line.split(': ').at(-1));
  expect([...byBiome, ...byImportRules]).toEqual(broken ? [broken] : []);
});

test('a cycle between features is named, and no other is found', () => {
  expect(imports.lines.filter((line) => line.endsWith(FEATURE_CYCLE))).toEqual([
    `sync/egg > sync/hen > sync/egg: ${FEATURE_CYCLE}`,
  ]);
});

test('a broken import rule fails the run', () => expect(imports.status).toBe(1));
