import * as v from 'valibot';
import { COLUMNS } from '../../content/kuyama/gloom/coast';
import { defineKind, field, type Kind, type RecordOf, tableResultSchema } from '../../engine';

export const GLOOM_LIMIT = 999;
export const HOURS_LIMIT = 720;
export const LIST_LIMIT = 12;
export const DICE = [4, 6, 8, 10, 12, 20] as const;

const complication = v.object({
  name: field.name,
  threshold: field.whole(1, GLOOM_LIMIT),
  text: field.line,
  hampers: field.flag,
  active: field.flag,
});

export const ShroudedPlace = defineKind(
  'shrouded-place',
  {
    name: field.name,
    about: field.line,
    /** Set on the book's own place. */
    example: v.optional(field.flag),
    /** The dungeon, of either kind, whose Gloom this is. */
    dungeon: v.optional(field.ref),
    level: field.count(0, GLOOM_LIMIT),
    /** Hours for each point of Gloom, and the minutes spent towards the next. */
    hours: field.whole(1, HOURS_LIMIT),
    minutes: field.whole(0, HOURS_LIMIT * 60),
    triggers: field.list(field.name, LIST_LIMIT),
    remedies: field.list(field.name, LIST_LIMIT),
    die: v.picklist(DICE),
    /** Entries past the die are kept, in case it grows again. */
    clear: field.list(field.line, 20),
    shrouded: field.list(field.line, 20),
    /** Tables that are rolled in place of a column's entries. */
    clearTable: v.optional(field.ref),
    shroudedTable: v.optional(field.ref),
    complications: field.list(complication, LIST_LIMIT),
    event: v.optional(
      v.object({ column: v.picklist(COLUMNS), against: v.number(), line: tableResultSchema }),
    ),
  },
  {
    noun: ['shrouded place', 'shrouded places'],
    limit: 500,
    sameAs: ['name'],
    labels: { level: 'Gloom', hours: 'Hours a point' },
  },
);
export type ShroudedPlace = RecordOf<typeof ShroudedPlace>;

/** Which shrouded place a party is in. */
export const Visit = defineKind(
  'gloom-visit',
  { party: field.ref, place: field.ref },
  { noun: ['visit', 'visits'], owner: { party: ['party'], place: ['shrouded-place'] }, onePer: ['party'] },
);

export const kinds: readonly Kind[] = [ShroudedPlace, Visit];
