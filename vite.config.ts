import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CHUNKS } from './src/build/chunks.ts';
import { iconOutlines } from './src/build/icon-outlines.ts';
import { withIntegrity } from './src/build/integrity.ts';
import { noScrollRestoration } from './src/build/no-scroll-restoration.ts';
import { pageHead } from './src/build/page-head.ts';
import { plainImports } from './src/build/plain-imports.ts';
import { smallFonts } from './src/build/small-fonts.ts';
import { smallMqtt } from './src/build/small-mqtt.ts';

const app = new URL('dist/app/', import.meta.url);

export default defineConfig({
  root: 'src',
  base: './',
  publicDir: '../public',
  build: {
    outDir: fileURLToPath(app),
    emptyOutDir: true,
    target: ['es2022', 'safari16.4'],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Every file comes from the cache, so preloading would only lengthen the shell.
    modulePreload: false,
    license: { fileName: 'licences.txt' },
    reportCompressedSize: false,
    // One small style sheet gzips far better than one for each screen.
    cssCodeSplit: false,
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: CHUNKS,
        // Has Chromium compile the shell on another thread as it arrives, and not bit by bit as it runs.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
      },
    },
  },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    iconOutlines(),
    smallFonts(),
    smallMqtt(),
    plainImports(),
    noScrollRestoration(),
    pageHead(new URL('manifest.webmanifest', import.meta.url)),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '../sw',
      filename: 'worker.ts',
      manifest: false,
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        // The page links one PNG icon. The browser fetches the others itself, once, to install the app.
        globPatterns: ['**/*.{html,js,css,json,svg,woff2,webmanifest}', 'icon-192.png'],
        manifestTransforms: [(files) => withIntegrity(files, app)],
      },
    }),
  ],
});
