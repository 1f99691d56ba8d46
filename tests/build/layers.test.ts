import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORT = 'noRestrictedImports';
const GLOBAL = 'noRestrictedGlobals';
const PROPERTY = 'noJsRestrictedProperties';
const from = (source: string) => `import { thing } from '${source}';\nexport const used = thing;`;
const using = (code: string) => `export const used = ${code};`;

// No feature is called `new` or `other`, so these also show that a new folder is covered.
const PLANTED: [file: string, code: string, broken?: string][] = [
  ['src/engine/a.ts', from('../store/client'), IMPORT],
  ['src/engine/b.ts', from('../features/other/records'), IMPORT],
  ['src/engine/dice/c.ts', from('../../ui/notice'), IMPORT],
  ['src/engine/d.ts', from('@preact/signals'), IMPORT],
  ['src/engine/e.ts', using('Math.random()'), PROPERTY],
  ['src/engine/f.ts', using('Date.now()'), GLOBAL],
  ['src/engine/dice/g.ts', from('../chance')],
  ['src/ui/a.ts', from('../store/client'), IMPORT],
  ['src/ui/b.ts', from('../app/router'), IMPORT],
  ['src/ui/c.ts', from('../features/other/rules'), IMPORT],
  ['src/ui/d.ts', from('../engine/words')],
  ['src/features/new/records.ts', from('../../store/client'), IMPORT],
  ['src/features/new/rules.ts', from('../../ui/notice'), IMPORT],
  ['src/features/new/tables.ts', from('preact'), IMPORT],
  ['src/features/new/rules/a.ts', from('preact/hooks'), IMPORT],
  ['src/features/new/rules/b.ts', from('../screens/list'), IMPORT],
  ['src/features/new/rules/c.ts', using('document.title'), GLOBAL],
  ['src/features/new/rules/d.ts', using('new Date()'), GLOBAL],
  ['src/features/new/tables/e.ts', using('Math.random()'), PROPERTY],
  ['src/features/new/rules/f.ts', from('../../other/rules/gear')],
  ['src/features/new/screens/a.ts', from('../../other/screens/list'), IMPORT],
  ['src/features/new/screens/b.ts', using("import('../../other/screens/list')"), IMPORT],
  ['src/features/new/screens/c.ts', from('../../other/feature'), IMPORT],
  ['src/features/new/screens/d.ts', from('../../other/records')],
  ['src/features/new/screens/e.ts', from('../../../store/client')],
  ['src/features/new/screens/g.ts', from('../../../app/campaigns'), IMPORT],
  ['src/features/new/screens/f.ts', using('Date.now()')],
  [
    'src/features/new/feature.ts',
    `${from('../../ui/feature')}\nexport const list = import('./screens/list');`,
  ],
  ['sw/a.ts', from('../src/features/other/rules'), IMPORT],
  ['sw/b.ts', from('../src/catalogue/tables'), IMPORT],
  ['sw/c.ts', from('../src/engine/tables/roller'), IMPORT],
  ['sw/d.ts', from('../src/store/commit')],
  ['src/store/hen.ts', "import { egg } from './egg';\nexport const hen = () => egg;", 'noImportCycles'],
  ['src/store/egg.ts', "import { hen } from './hen';\nexport const egg = () => hen;", 'noImportCycles'],
];

let copy: string;
let errors: { category: string; severity: string; location: { path: string } }[];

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
});

afterAll(() => rmSync(copy, { recursive: true }));

test.each(PLANTED)('the linter judges %s: %j', (file, _code, broken) => {
  const found = errors.filter(({ location }) => location.path.replaceAll('\\', '/') === file);
  expect(found.map(({ category }) => category.split('/').at(-1))).toEqual(broken ? [broken] : []);
});
