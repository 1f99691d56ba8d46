import * as v from 'valibot';
import { defineKind, field, type RecordOf } from '../../../engine';

const figure = field.whole(-1e15, 1e15);

const { name, flag, ref } = field;

/** One end of the exchange between the GM's device and a player's. */
export const Link = defineKind(
  'share-link',
  {
    /** On the GM's device, the player at the other end. On a player's, empty. */
    player: name,
    /** What this campaign is called in parcels, which outlasts a move to another device. */
    home: ref,
    /** The campaign at the other end, and the stamp of the last parcel accepted from it. */
    peer: v.optional(ref),
    heard: figure,
    /** Added to this device's ticks, so that a replacement's stamps pass those of the one it replaces. */
    lead: figure,
  },
  { noun: ['link to a device', 'links to devices'], limit: 1000, bookkeeping: 'campaign' },
);
export type Link = RecordOf<typeof Link>;

/** What a link remembers of one shared record. */
export const Ledger = defineKind(
  'share-ledger',
  {
    link: ref,
    sort: field.whole(0, 99),
    key: field.line,
    /** Whether it is there, and then each travelling field, as last sent or accepted. */
    values: field.list(v.unknown(), 99),
    /** For each value, the GM's and the player's: shares of a count, or else stamps of their last edits. */
    marks: field.list(v.tuple([figure, figure]), 99),
    /** The other device is known to agree on whether it is there. */
    agreed: flag,
  },
  {
    noun: ['shared record', 'shared records'],
    limit: 200_000,
    bookkeeping: 'campaign',
    scope: 'on-demand',
    owner: { link: ['share-link'] },
  },
);
export type Ledger = RecordOf<typeof Ledger>;
