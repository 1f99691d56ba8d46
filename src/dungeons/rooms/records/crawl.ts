import * as v from 'valibot';
import { defineKind, field, type RecordOf, tableResultSchema } from '../../../engine';

export const CREATURE_LIMIT = 999;

/** Loot, which has a table result in `line`, or creatures, which have a count. It is drawn once. */
export const RoomFind = defineKind(
  'tarot-find',
  {
    dungeon: field.ref,
    room: v.optional(field.ref),
    /** The room card that it came from. Absent if it came from the Meatgrinder. */
    card: v.optional(field.whole(1, 21)),
    name: field.name,
    line: v.optional(tableResultSchema),
    count: v.optional(field.count(0, CREATURE_LIMIT)),
    looted: v.optional(field.flag),
  },
  {
    noun: ['find', 'finds'],
    scope: 'dungeon',
    owner: { dungeon: ['tarot-dungeon'], room: ['tarot-room'] },
    labels: { line: 'Loot', count: 'Creatures' },
  },
);
export type RoomFind = RecordOf<typeof RoomFind>;

/** A dungeon's Meatgrinder: the entries marked off, and the last draw. */
export const Meatgrinder = defineKind(
  'tarot-grinder',
  {
    dungeon: field.ref,
    used: field.list(field.whole(1, 21), 21),
    last: v.optional(
      v.object({
        card: field.whole(1, 21),
        /** Why nothing happened, if nothing did. */
        quiet: v.optional(field.line),
        /** The element, the lights that went out, or what became of the map. */
        result: v.optional(field.note),
        finds: field.list(field.ref, 200),
      }),
    ),
  },
  {
    noun: ['Meatgrinder', 'Meatgrinders'],
    scope: 'dungeon',
    owner: { dungeon: ['tarot-dungeon'] },
    onePer: ['dungeon'],
    combine: (older, newer) => ({ ...newer, used: [...new Set([...older.used, ...newer.used])] }),
    labels: { used: 'Entries marked off', last: 'Last draw' },
  },
);
export type Meatgrinder = RecordOf<typeof Meatgrinder>;
