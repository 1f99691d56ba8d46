import type { Records, VaultPage, VaultSource } from '../../engine';
import { tablesIn } from '../../tools';

const sources = import.meta.glob<VaultSource>('../../*/*/rules/vault-pages.ts', {
  eager: true,
  import: 'vaultPages',
});

/** What each feature's `rules/vault-pages.ts` returns. */
export function vaultPagesIn(records: Records): VaultPage[] {
  const tables = tablesIn(records);
  return Object.values(sources).flatMap((source) => source(records, tables));
}
