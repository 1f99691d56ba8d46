import type { BrowserContext } from '@playwright/test';

/**
 * Makes the app's dice the same on every run, so that a test fails every time or never. SEED=2 tries other dice.
 * Only the 24 random characters that seed an action are replaced: ids stay random.
 */
export const SEEDED_DICE = `(${(seed: string) => {
  if (!location.protocol.startsWith('http')) return;
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint16Array) || array.length !== 24) return real(array);
    const step = Number(localStorage.getItem('test-step')) + 1;
    localStorage.setItem('test-step', String(step));
    array.set([...`${seed}x${step}`].map((digit) => Number.parseInt(digit, 36)));
    return array;
  };
}})(${JSON.stringify(process.env.SEED ?? '1')})`;

export const seedDice = (context: BrowserContext) => context.addInitScript(SEEDED_DICE);
