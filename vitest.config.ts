import { defineConfig } from 'vitest/config';

/** These tests replace globals, or use the database or a module's state, so each file gets a new process. */
const ISOLATED = ['tests/{app,cli,format,store,ui,walk}/**/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // Rules and content are pure, so their tests share modules and import each once.
      {
        extends: true,
        test: { name: 'pure', include: ['tests/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
