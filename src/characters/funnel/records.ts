import * as v from 'valibot';
import {
  defineKind,
  defineSingleton,
  ENTRY_LIMIT,
  field,
  type Kind,
  PART_LIMIT,
  type RecordOf,
  starterFields,
  tableResultSchema,
} from '../../engine';

export const OwnStarter = defineKind('starter', starterFields, { limit: 200 });
export type OwnStarter = RecordOf<typeof OwnStarter>;

/** One run of a starter. */
export const Funnel = defineKind(
  'funnel',
  {
    starter: field.ref,
    playing: field.flag,
    ticks: field.list(v.object({ list: field.ref, entry: field.line }), ENTRY_LIMIT * PART_LIMIT),
    answers: field.list(v.object({ question: field.line, answer: field.note }), ENTRY_LIMIT * 2),
    notes: field.note,
    /** Where the villagers are now. */
    scene: v.optional(field.line),
  },
  {
    limit: 500,
    owner: { starter: ['starter'] },
    // One is played at a time: the newest.
    repairLinks(draft, { playing }): void {
      if (playing)
        for (const { id } of draft.where(Funnel, 'playing', true).slice(0, -1))
          draft.update(Funnel, id, { playing: false });
    },
    labels: { ticks: 'Ticked entries' },
  },
);
export type Funnel = RecordOf<typeof Funnel>;

/** What was rolled on a list, or for a move's number. `from` is the id of that list or move. */
export const FunnelResult = defineKind(
  'funnel-result',
  { funnel: field.ref, from: field.ref, line: tableResultSchema },
  { noun: ['funnel result', 'funnel results'], scope: 'on-demand', owner: { funnel: ['funnel'] } },
);
export type FunnelResult = RecordOf<typeof FunnelResult>;

export const Checklist = defineSingleton(
  'funnel-checklist',
  { ticked: field.list(field.ref, 100), notes: field.note },
  { ticked: [], notes: '' },
  'funnel checklist',
);

export const kinds: Kind[] = [OwnStarter, Funnel, FunnelResult, Checklist];
