import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf, tableResultSchema, withChanges } from '../../engine';
import { repairPosition } from '../position/records/position';

export const LIST_LIMIT = 99;
export const BOX_LIMIT = 12;
export const THEME_LIMIT = 12;
export const AREA_LIMIT = 400;

export const Depths = defineKind(
  'depths',
  {
    name: field.name,
    foundation: tableResultSchema,
    rumours: v.record(field.name, field.line),
    entrance: field.note,
    /** How many names each of the two lists may hold. */
    areaLimit: field.whole(1, LIST_LIMIT),
    common: field.list(field.name, LIST_LIMIT),
    unique: field.list(field.name, LIST_LIMIT),
    /** Creatures, from the front. Any who are not named follow. */
    marching: field.list(field.ref, 1000),
    /** The area that the party is in. */
    at: v.optional(field.ref),
  },
  {
    noun: ['dungeon', 'dungeons'],
    limit: 500,
    links: { at: ['depths-area'] },
    repairLinks: repairPosition,
    labels: {
      at: 'Party’s area',
      marching: 'Marching order',
      rumours: 'Rumors',
      common: 'Common areas',
      unique: 'Unique areas',
    },
  },
);
export type Depths = RecordOf<typeof Depths>;

export const Theme = defineKind(
  'depths-theme',
  {
    dungeon: field.ref,
    line: tableResultSchema,
    boxes: field.whole(1, BOX_LIMIT),
    marked: field.count(0, BOX_LIMIT),
  },
  {
    noun: ['theme', 'themes'],
    scope: 'dungeon',
    owner: { dungeon: ['depths'] },
    repair: (theme) => withChanges(theme, { marked: Math.min(theme.marked, theme.boxes) }),
    labels: { line: 'Theme', marked: 'Boxes marked' },
  },
);
export type Theme = RecordOf<typeof Theme>;

/** `byHand` marks one that the GM added or typed over, which outlasts a new roll of its area. */
const findSchema = v.intersect([tableResultSchema, v.object({ byHand: v.optional(field.flag) })]);

const square = field.whole(-AREA_LIMIT, AREA_LIMIT);

export const Area = defineKind(
  'depths-area',
  {
    dungeon: field.ref,
    /** The area that it was reached from. */
    from: v.optional(field.ref),
    x: square,
    y: square,
    name: field.name,
    unique: field.flag,
    theme: v.optional(field.ref),
    /** See What They Find, without the Discovery and Danger that it led to. */
    roll: tableResultSchema,
    finds: field.list(findSchema, 20),
    note: field.note,
  },
  {
    noun: ['area', 'areas'],
    scope: 'dungeon',
    owner: { dungeon: ['depths'] },
    links: { from: ['depths-area'], theme: ['depths-theme'] },
    sameAs: ['dungeon', 'x', 'y'],
    labels: { note: 'Notes' },
  },
);
export type Area = RecordOf<typeof Area>;

export const kinds: Kind[] = [Depths, Theme, Area];
