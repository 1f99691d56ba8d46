import type { RulesText } from '../engine/rules-text';

const byFeature = import.meta.glob<readonly RulesText[]>('./*/*/rules-text.ts', {
  eager: true,
  import: 'rulesText',
});

const { './dungeon-world/glossary/rules-text.ts': general = [], ...others } = byFeature;

/** Advice, terms and rulings: what each feature's `tables/lore.ts` exports as `lore`, the general ones first. */
export const allRulesText: readonly RulesText[] = [general, ...Object.values(others)].flat();
