import type { Plugin } from 'vite';

/** The router always ships its scroll restoration, a kilobyte of the shell. `app/shell/keep-place.ts` does that job. */
export function noScrollRestoration(): Plugin {
  return {
    name: 'no-scroll-restoration',
    apply: 'build',
    transform: {
      filter: { id: /router-core\/dist\/esm\/router\.js$/ },
      handler: (code) =>
        code.replace(/^import \{ setupScrollRestoration \}.*$/m, 'const setupScrollRestoration = () => {};'),
    },
  };
}
