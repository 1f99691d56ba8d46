import type { RulesText } from '../engine';
import { inBookOrder } from './books';

const byFile = import.meta.glob<readonly RulesText[]>('./*/*/rules-text.ts', {
  eager: true,
  import: 'rulesText',
});

const rank = ({ order = Number.MAX_SAFE_INTEGER }: RulesText): number => order;

/** Advice, terms and rulings: what each pack's `<topic>/rules-text.ts` exports as `rulesText`. */
export const allRulesText: readonly RulesText[] = inBookOrder(Object.values(byFile).flat()).sort(
  (a, b) => rank(a) - rank(b),
);
