import { defineKind, field, type Kind } from '../../engine';

/** Something that the GM keeps at hand. Stored names never change, so `table` holds any search item's key. */
export const Pin = defineKind(
  'table-pin',
  { table: field.ref },
  { noun: ['pin', 'pins'], limit: 100, owner: { table: ['own-table'] }, onePer: ['table'], quiet: true },
);

export const kinds: Kind[] = [Pin];
