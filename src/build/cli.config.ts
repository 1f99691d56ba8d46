import { defineConfig } from 'vite';

/** Bundles the command with its libraries, so that the installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'rushlight.js' } },
  },
});
