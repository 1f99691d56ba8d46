import type { Lore } from '../engine/lore';

const byFeature = import.meta.glob<readonly Lore[]>('../features/*/tables/lore.ts', {
  eager: true,
  import: 'lore',
});

const { '../features/rules/tables/lore.ts': general = [], ...others } = byFeature;

/** Advice, terms and rulings: what each feature's `tables/lore.ts` exports as `lore`, the general ones first. */
export const allLore: readonly Lore[] = [general, ...Object.values(others)].flat();
