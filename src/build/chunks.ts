import type { Rolldown } from 'vite';

/** Left alone, the bundler makes hundreds of small files, which gzip a quarter worse. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'shell', tags: ['$initial'] },
    // What nearly every screen needs.
    { name: 'kit', test: /\/src\/(engine(?!\/odds)|ui(?!\/map))\/|\/node_modules\/(valibot|preact)\// },
  ],
};
