import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf, tableResultSchema } from '../../engine';

export const SPLIT_LIMIT = 12;

/** One treasure that was found. */
export const Hoard = defineKind(
  'hoard',
  {
    title: field.line,
    /** The dice rolled on the table. Empty for unguarded treasure. */
    dice: field.name,
    /** How many rolls share its coin value. */
    split: field.whole(1, SPLIT_LIMIT),
    lines: field.list(tableResultSchema, SPLIT_LIMIT + 4),
    /** Who has it, once it is given. */
    takenBy: v.optional(field.name),
  },
  { scope: 'on-demand', noun: ['treasure', 'treasures'], limit: 5000, labels: { lines: 'Contents' } },
);
export type Hoard = RecordOf<typeof Hoard>;

export const kinds: Kind[] = [Hoard];
