import fc from 'fast-check';
import { loadMerging } from '../../src/store/load-merging';

// In the app, a step that needs it waits for it.
await loadMerging();

// A fixed seed, so that a failure shows on every machine or on none.
fc.configureGlobal({ seed: 20140901 });
