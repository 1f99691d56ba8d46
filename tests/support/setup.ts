import fc from 'fast-check';

// A fixed seed, so that a failure shows on every machine or on none.
fc.configureGlobal({ seed: 20140901 });
