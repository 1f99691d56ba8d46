import { type Signal, signal } from '@preact/signals';
import type { Market } from '../engine';

/** Where the party is shopping. A steading's panel sets it for the shop, which is in a lower layer. */
export const shopMarket: Signal<Market | undefined> = signal();
