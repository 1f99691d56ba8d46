import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// The least that a Preact page which starts offline can be.
export default defineConfig({
  root: import.meta.dirname,
  base: './',
  build: { emptyOutDir: true, modulePreload: false },
  plugins: [
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'worker.ts',
      manifest: false,
      injectRegister: false,
      injectManifest: { rollupFormat: 'iife' },
    }),
  ],
});
