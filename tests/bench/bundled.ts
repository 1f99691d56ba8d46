import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

/** Loads a source file as one bundle, as it ships. The test runner's own loader slows every call between files. */
export async function bundled<Exports>(entry: string): Promise<Exports> {
  const outDir = mkdtempSync(join(tmpdir(), 'rushlight-bench-'));
  try {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      build: { outDir, lib: { entry, formats: ['cjs'], fileName: () => 'bundle.cjs' } },
    });
    return createRequire(import.meta.url)(join(outDir, 'bundle.cjs'));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
