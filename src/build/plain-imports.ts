import type { Plugin } from 'vite';

/** Vite ships its preloader even with `modulePreload` off. This puts a plain call in its place. */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
