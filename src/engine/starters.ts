import * as v from 'valibot';
import * as field from './fields';
import type { IconName } from './icon-name';
import { MonsterStats } from './monsters';
import { ABILITIES, type Move } from './moves';
import type { Source } from './source';
import { evenRows, type Table } from './tables/table';

export const ENTRY_LIMIT = 100;
export const PART_LIMIT = 30;

const entries = field.list(field.line, ENTRY_LIMIT);

const listSchema = v.object({
  id: field.ref,
  title: field.name,
  /** Whether an entry is ticked off, may repeat, or is rolled. The book prints boxes, bullets or numbers. */
  use: v.picklist(['once', 'repeat', 'roll']),
  /** Its entries are places, so the one ticked or rolled becomes the scene. */
  setsScene: v.optional(field.flag),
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

export const starterFields = {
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
};

/** The outline of a funnel adventure. One from the book has a source. */
export type Starter = v.InferOutput<v.ObjectSchema<typeof starterFields, undefined>> & {
  id: string;
  icon?: IconName;
  source?: Source;
};

export const BAND_ORDER = ['hit', 'partial', 'miss'] as const;

const OWN_SOURCE: Source = { book: 'house', page: 'a starter of your own' };

/** A starter's numbered lists, for the shared roller. */
export function starterTables({ lists, source = OWN_SOURCE }: Starter): Table[] {
  return lists
    .filter(({ use, entries }) => use === 'roll' && entries.length > 0)
    .map(({ id, title, entries }) => ({
      id,
      title,
      dice: `1d${entries.length}`,
      ...source,
      rows: evenRows(entries),
    }));
}

/** A move that is written as a trigger and three results, for the shared move sheet. */
export function writtenMove(move: Omit<StarterMove, 'leads'>, group: string, source: Source): Move {
  const { id, name, text, ability } = move;
  const outcomes = Object.fromEntries(
    BAND_ORDER.flatMap((band) => (move[band] ? [[band, { text: move[band] }]] : [])),
  );
  return { id, name, text, group, ...source, ...(ability && { roll: [ability], outcomes }) };
}

export function starterMove({ title, source = OWN_SOURCE }: Starter, move: StarterMove): Move {
  return writtenMove(move, title, source);
}
