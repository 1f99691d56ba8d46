import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';
import { Ledger, Link } from './records/format-1';
import { Receipt } from './records/receipts';

/** Far below the most that an id's digits can hold, so that no parcel can use them up. */
export const TICK_LIMIT = 15_000_000;
const DEVICE_LIMIT = 10_000;

export const versionsSchema = v.pipe(
  v.record(v.pipe(v.string(), v.regex(/^[\w/-]{1,130}$/)), field.whole(0, TICK_LIMIT)),
  v.maxEntries(DEVICE_LIMIT),
);

/** How many digits of a picture's hash stand for it, in a list of those that a device has. */
export const PICTURE_KEY_LENGTH = 10;
export const pictureKeysSchema = field.list(field.text(PICTURE_KEY_LENGTH), 20_000);

/** What another device had when it last sent a parcel. The next parcel for it holds only what came after. */
export const Peer = defineKind(
  'peer',
  {
    device: field.ref,
    has: versionsSchema,
    /** Between a GM and a player: what the GM had at the last hand-over. Absent while the player's copy may have gaps. */
    view: v.optional(versionsSchema),
    /** The digest of the maps that the player has. */
    maps: v.optional(field.ref),
    pictures: v.optional(pictureKeysSchema),
  },
  { noun: ['other device', 'other devices'], limit: 1002, bookkeeping: 'device' },
);
export type Peer = RecordOf<typeof Peer>;

/** The id of the `Peer` that is a GM's device: a player's GM, or a GM's own other device. */
export const GM_PEER = 'peer-gm';
export const playerPeerId = (link: string): string => `peer-${link}`;

export const kinds: Kind[] = [Peer, Link, Ledger, Receipt];
