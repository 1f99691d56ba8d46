import * as v from 'valibot';
import { defineKind, field, type Kind, pictureField, type RecordOf, withChanges } from '../../engine';
import { repairPosition } from '../position/records/position';
import { Meatgrinder, RoomFind } from './records/crawl';
import { REALM_KINDS } from './records/realms';

/** Three times through the deck. */
export const ROOM_LIMIT = 63;

export const Dungeon = defineKind(
  'tarot-dungeon',
  {
    name: field.name,
    /** A built-in realm's id, or the id of the GM's own. */
    realm: field.ref,
    /** The room that the party is in. */
    party: v.optional(field.ref),
    /** Drawn as chambers and corridors, in place of cards. */
    inked: v.optional(field.flag),
    /** The GM draws its rooms, in place of dealing them. */
    own: v.optional(field.flag),
    /** Lies under an own dungeon's rooms, which are then pins. It goes to a player's device only if it is shown. */
    picture: v.optional(pictureField),
    /** The players' map has all of the picture, and not only the explored parts. */
    pictureShown: v.optional(field.flag),
  },
  {
    noun: ['tarot dungeon', 'tarot dungeons'],
    limit: 500,
    links: { party: ['tarot-room'] },
    repairLinks: repairPosition,
    labels: { party: 'Party’s room', inked: 'Drawn in ink', pictureShown: 'Whole picture shown' },
  },
);
export type Dungeon = RecordOf<typeof Dungeon>;

const coordinate = field.whole(-100_000, 100_000);

export function nextRoomNumber(rooms: readonly { number?: number }[]): number {
  return Math.max(0, ...rooms.map(({ number = 0 }) => number)) + 1;
}

/** A room with its centre at `x` and `y`: a dealt card, or a numbered room of the GM's own. */
export const Room = defineKind(
  'tarot-room',
  {
    dungeon: field.ref,
    /** The realm says what is in it. An own room has one only if it was rolled from the realm. */
    card: v.optional(field.whole(1, 21)),
    /** Only an own room has one. */
    number: v.optional(field.whole(1, 999)),
    /** As typed. It outlasts a new roll of the room, which replaces `rolledName` and `text`. */
    name: v.optional(field.name),
    rolledName: v.optional(field.name),
    text: v.optional(field.note),
    /** Tells rooms of one card apart: 1 is "b". The first has none. */
    copy: v.optional(field.whole(1, 25)),
    reversed: field.flag,
    x: coordinate,
    y: coordinate,
    seen: v.optional(field.flag),
    /** The card of a second room that lies over this one. */
    overlay: v.optional(field.whole(1, 21)),
    notes: v.optional(field.note),
  },
  {
    noun: ['room', 'rooms'],
    scope: 'dungeon',
    owner: { dungeon: ['tarot-dungeon'] },
    sameAs: ['dungeon', 'card', 'copy', 'number'],
    // Two devices may each have given out the next number. The older room keeps it.
    repairLinks(draft, room): void {
      if (!room.number) return;
      const rooms = draft.where(Room, 'dungeon', room.dungeon);
      for (const twin of rooms.filter(({ number }) => number === room.number).slice(1)) {
        const number = nextRoomNumber(draft.where(Room, 'dungeon', room.dungeon));
        draft.replace(twin.id, withChanges(twin, { number }));
      }
    },
    labels: { text: 'Description', x: 'Position across', y: 'Position down' },
  },
);
export type Room = RecordOf<typeof Room>;

export const PASSAGE_STYLES = [
  'open',
  'door',
  'locked',
  'barred',
  'one-way',
  'portcullis',
  'word',
  'crawlway',
  'stairs',
  'portal',
] as const;

/** Joins two rooms, both ways. Between dealt rooms its kind follows from their cards, unless the GM overrides it. */
export const Passage = defineKind(
  'tarot-passage',
  {
    dungeon: field.ref,
    from: field.ref,
    to: field.ref,
    /** Which of the realm's ten pairings it is instead, from 0. */
    override: v.optional(field.whole(0, 9)),
    /** Its kind between own rooms, at first `open`. An obstacle stands at the `from` end. */
    style: v.optional(v.picklist(PASSAGE_STYLES)),
    /** Whether the party has got its door or obstacle open. */
    opened: v.optional(field.flag),
    /** Left off the players' map, until the party goes through it. */
    hidden: v.optional(field.flag),
    /** The command word, for a door that takes one. */
    word: v.optional(field.name),
  },
  {
    noun: ['passage', 'passages'],
    limit: 40_000,
    scope: 'dungeon',
    owner: { dungeon: ['tarot-dungeon'], from: ['tarot-room'], to: ['tarot-room'] },
    sameAs: ['from', 'to'],
    labels: { style: 'Kind of passage', override: 'Kind of passage', word: 'Command word' },
  },
);
export type Passage = RecordOf<typeof Passage>;

export const LINK_WAYS = ['passage', 'stairs', 'ramp', 'shaft'] as const;

/** A way out of one dungeon, known at both ends. */
export const LevelLink = defineKind(
  'tarot-link',
  {
    from: field.ref,
    /** A room of another dungeon, or `ossuary` or `city`. */
    to: field.ref,
    way: v.picklist(LINK_WAYS),
    /** Which way it goes from `from`. */
    slope: v.picklist(['up', 'level', 'down']),
  },
  {
    noun: ['way between levels', 'ways between levels'],
    owner: { from: ['tarot-room'], to: ['tarot-room'] },
    sameAs: ['from', 'to'],
  },
);
export type LevelLink = RecordOf<typeof LevelLink>;

export const kinds: Kind[] = [Dungeon, Room, Passage, LevelLink, ...REALM_KINDS, RoomFind, Meatgrinder];
