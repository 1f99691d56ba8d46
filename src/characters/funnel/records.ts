import * as v from 'valibot';
import type { Source } from '../../engine/books';
import * as field from '../../engine/fields';
import type { IconName } from '../../engine/icon-name';
import { MonsterStats } from '../../engine/monsters';
import { ABILITIES } from '../../engine/moves';
import { defineKind, defineSingleton, type Fields, type Kind, type RecordOf } from '../../engine/records';
import { tableResultSchema } from '../../engine/tables/result';

export const ENTRY_LIMIT = 100;
export const PART_LIMIT = 30;

const entries = field.list(field.line, ENTRY_LIMIT);

const listSchema = v.object({
  id: field.ref,
  title: field.name,
  /** The book's boxes, bullets and numbers. */
  use: v.picklist(['once', 'repeat', 'roll']),
  entries,
});
export type StarterList = v.InferOutput<typeof listSchema>;

const moveSchema = v.object({
  id: field.ref,
  name: field.name,
  text: field.line,
  ability: v.optional(v.picklist([...ABILITIES, 'luc'])),
  hit: v.optional(field.line),
  partial: v.optional(field.line),
  miss: v.optional(field.line),
  /** The ids of the lists that it sends the GM to: whatever is rolled, or on one band. */
  leads: v.object({
    text: v.optional(field.ref),
    hit: v.optional(field.ref),
    partial: v.optional(field.ref),
    miss: v.optional(field.ref),
  }),
  /** A number that it rolls, such as 2d4 doorways. */
  dice: v.optional(field.name),
  unit: v.optional(field.name),
});
export type StarterMove = v.InferOutput<typeof moveSchema>;

export const OwnStarter = defineKind(
  'starter',
  {
    title: field.name,
    hook: field.line,
    intro: field.note,
    advice: field.note,
    questions: entries,
    stakes: entries,
    impressions: entries,
    moves: field.list(moveSchema, PART_LIMIT),
    lists: field.list(listSchema, PART_LIMIT),
    monsters: field.list(MonsterStats, PART_LIMIT),
  },
  { limit: 200 },
);
export type OwnStarter = RecordOf<typeof OwnStarter>;

/** One of the book's, which has a source, or one's own. */
export type Starter = Fields<OwnStarter> & { id: string; icon?: IconName; source?: Source };

/** A starter as one table played it. */
export const Funnel = defineKind(
  'funnel',
  {
    starter: field.ref,
    playing: field.flag,
    ticks: field.list(v.object({ list: field.ref, entry: field.line }), ENTRY_LIMIT * PART_LIMIT),
    answers: field.list(v.object({ question: field.line, answer: field.note }), ENTRY_LIMIT * 2),
    notes: field.note,
  },
  { limit: 500 },
);
export type Funnel = RecordOf<typeof Funnel>;

/** What was rolled on a list, or for a move's number. `from` is the id of that list or move. */
export const FunnelResult = defineKind(
  'funnel-result',
  { funnel: field.ref, from: field.ref, line: tableResultSchema },
  { noun: ['funnel result', 'funnel results'] },
);
export type FunnelResult = RecordOf<typeof FunnelResult>;

export const Checklist = defineSingleton(
  'funnel-checklist',
  { ticked: field.list(field.ref, 100), notes: field.note },
  { ticked: [], notes: '' },
  'funnel checklist',
);

export const kinds: Kind[] = [OwnStarter, Funnel, FunnelResult, Checklist];
