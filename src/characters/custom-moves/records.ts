import * as v from 'valibot';
import { ABILITIES, defineKind, field, type Kind, type RecordOf } from '../../engine';

/** A move that the GM wrote for a front. With no `ability`, nothing is rolled. */
export const CustomMove = defineKind(
  'custom-move',
  {
    front: field.ref,
    name: field.name,
    text: field.line,
    ability: v.optional(v.picklist(ABILITIES)),
    hit: v.optional(field.line),
    partial: v.optional(field.line),
    miss: v.optional(field.line),
  },
  {
    noun: ['custom move', 'custom moves'],
    limit: 1000,
    scope: 'on-demand',
    owner: { front: ['front'] },
    labels: { text: 'Trigger', hit: 'On 10+', partial: 'On 7–9', miss: 'On 6−' },
  },
);
export type CustomMove = RecordOf<typeof CustomMove>;

export const kinds: Kind[] = [CustomMove];
