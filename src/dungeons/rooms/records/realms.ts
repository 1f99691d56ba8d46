import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../../engine';

export const ENTRY_LIMIT = 2000;
export const COUNT_LIMIT = 99;
export const LOOT_LIMIT = 9;
export const LOOT_KINDS = ['Treasure', 'Book', 'Small Change'] as const;

/** A realm of the GM's own. Each entry is a record; one that has none is blank. */
export const OwnRealm = defineKind(
  'tarot-realm',
  {
    name: field.name,
    about: field.line,
    /** The table that names its dungeons. */ names: v.optional(field.ref),
  },
  { noun: ['realm', 'realms'], limit: 100 },
);
export type OwnRealm = RecordOf<typeof OwnRealm>;

const entry = { realm: field.ref, name: field.name, text: field.text(ENTRY_LIMIT) };

/** A room or an event. */
export const OwnEntry = defineKind(
  'tarot-realm-entry',
  {
    ...entry,
    part: v.picklist(['rooms', 'events']),
    at: field.whole(0, 20),
    loot: v.optional(v.object({ kind: v.picklist(LOOT_KINDS), count: field.whole(1, LOOT_LIMIT) })),
    creatures: v.optional(
      v.object({
        name: field.name,
        count: v.optional(v.union([field.whole(1, COUNT_LIMIT), v.picklist(['suit', 'value', 'players'])])),
      }),
    ),
    toCity: v.optional(field.flag),
    effect: v.optional(v.picklist(['element', 'teleport', 'shift', 'overlay'])),
  },
  {
    noun: ['entry of a realm', 'entries of realms'],
    owner: { realm: ['tarot-realm'] },
    sameAs: ['realm', 'part', 'at'],
  },
);
export type OwnEntry = RecordOf<typeof OwnEntry>;

export const OwnPairing = defineKind(
  'tarot-realm-passage',
  {
    ...entry,
    at: field.whole(0, 9),
    icon: field.icon,
    width: v.picklist(['none', 'narrow', 'double', 'wagon']),
    commandWord: v.optional(field.flag),
    obstacle: v.optional(
      v.object({
        word: field.name,
        side: v.picklist(['upright odd', 'upright even', 'reversed odd', 'reversed even']),
      }),
    ),
  },
  {
    noun: ['passage of a realm', 'passages of realms'],
    owner: { realm: ['tarot-realm'] },
    sameAs: ['realm', 'at'],
  },
);
export type OwnPairing = RecordOf<typeof OwnPairing>;

export const REALM_KINDS: Kind[] = [OwnRealm, OwnEntry, OwnPairing];
