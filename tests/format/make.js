// `npm run fixtures`: freezes a new format. See docs/format.md.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';

const { overwrite } = parseArgs({ options: { overwrite: { type: 'boolean' } } }).values;
// The source needs Vite, for TypeScript and `import.meta.glob`.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
try {
  const { FORMAT } = await vite.ssrLoadModule('/src/store/format.ts');
  const folder = `tests/fixtures/format-${FORMAT}`;
  if (existsSync(folder) && !overwrite) {
    console.error(`Format ${FORMAT} is frozen in ${folder}. Add a migration first: see docs/format.md.`);
    console.error('Only if it was never released: npm run fixtures -- --overwrite');
    process.exitCode = 1;
  } else {
    const files = await (await vite.ssrLoadModule('/tests/format/specimens.ts')).specimens();
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(folder, name), name.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);
    console.log(`Wrote ${Object.keys(files).length} files to ${folder}`);
  }
} finally {
  await vite.close();
}
