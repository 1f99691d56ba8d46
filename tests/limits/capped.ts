import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import type { Reader } from './readers';

export const HEAP_MEGABYTES = 128;
/** Of the whole process, as buffers are outside the heap. Node itself takes about 50. */
export const PROCESS_MEGABYTES = 300;

/** A process starts with its parent's peak of memory, so a small one stands between. */
const LAUNCHER = `process.exitCode = require('node:child_process')
  .spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit', timeout: 50_000 }).status ?? 1`;

/** A file's text, or the size of a file of zeros. */
export type Content = string | number;

/** Bundles the readers. `read` then gives one a file, in a new process whose heap is capped. */
export async function cappedReaders() {
  const outDir = mkdtempSync(join(tmpdir(), 'rushlight-limits-'));
  const [script, file] = [join(outDir, 'readers.cjs'), join(outDir, 'input')];
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      outDir,
      lib: { entry: 'tests/limits/readers.ts', formats: ['cjs'], fileName: () => 'readers.cjs' },
      rolldownOptions: { external: [/^node:/] },
    },
  });
  return {
    async read(
      reader: Reader,
      content: Content,
    ): Promise<{ refusal?: string; ms: number; processorMs: number; megabytes: number }> {
      writeFileSync(file, typeof content === 'string' ? content : '');
      if (typeof content === 'number') truncateSync(file, content);
      const capped = [`--max-old-space-size=${HEAP_MEGABYTES}`, script, reader, file];
      const { stdout } = await promisify(execFile)(process.execPath, ['-e', LAUNCHER, '--', ...capped]);
      return JSON.parse(stdout);
    },
    remove: () => rmSync(outDir, { recursive: true }),
  };
}
