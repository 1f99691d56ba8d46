import { defineKind, field, type Kind, type RecordOf } from '../../engine';

/** `at` is when it was written, for display alone. */
export const Note = defineKind(
  'note',
  { text: field.note, at: field.whole(0, 8.64e15) },
  { scope: 'on-demand' },
);
export type Note = RecordOf<typeof Note>;

export const kinds: Kind[] = [Note];
