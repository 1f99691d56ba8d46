import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

/** One room for each card of the deck. */
export const ROOM_LIMIT = 21;

export const Dungeon = defineKind(
  'tarot-dungeon',
  { name: field.name, realm: v.picklist(['weird']) },
  { noun: ['tarot dungeon', 'tarot dungeons'], limit: 500 },
);
export type Dungeon = RecordOf<typeof Dungeon>;

const coordinate = field.whole(-100_000, 100_000);

/** A card on the map, with its centre at `x` and `y`. The realm says what is in it. */
export const Room = defineKind(
  'tarot-room',
  { dungeon: field.ref, card: field.whole(1, 21), reversed: field.flag, x: coordinate, y: coordinate },
  { noun: ['room', 'rooms'] },
);
export type Room = RecordOf<typeof Room>;

/** Joins two rooms, both ways. Its kind follows from their cards, so it is not stored. */
export const Passage = defineKind(
  'tarot-passage',
  { dungeon: field.ref, from: field.ref, to: field.ref },
  { noun: ['passage', 'passages'], limit: 40_000 },
);
export type Passage = RecordOf<typeof Passage>;

export const kinds: Kind[] = [Dungeon, Room, Passage];
