import type { Picture } from './pictures';
import type { Records } from './records';
import type { TableRegistry } from './tables/table';

/** Part of a page, written in this order. Any string may hold links, and a section with only a heading is left out. */
export interface VaultSection {
  heading?: string;
  picture?: Picture | undefined;
  facts?: readonly (readonly [label: string, value: string | number | undefined])[];
  /** Plain text. */
  text?: string | undefined;
  /** Markdown, as typed in a note. */
  note?: string | undefined;
  list?: readonly string[] | undefined;
  /** The first row is the header. */
  table?: readonly (readonly string[])[];
}

/** One Markdown file of the exported campaign. */
export interface VaultPage {
  /** The key of its search item, by which links find it. */
  key: string;
  folder: string;
  title: string;
  /** Its front matter. */
  properties?: Record<string, string | number | boolean | undefined>;
  sections: readonly VaultSection[];
}

/** What a feature's `rules/vault-pages.ts` exports as `vaultPages`. */
export type VaultSource = (records: Records, tables: TableRegistry) => VaultPage[];
