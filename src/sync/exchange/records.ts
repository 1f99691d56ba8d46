import * as v from 'valibot';
import type { Chart as DungeonChart } from '../../dungeons/tarot/rules/chart';
import * as field from '../../engine/fields';
import { defineKind, defineSingleton, type Kind, type RecordOf } from '../../engine/records';
import { PLACE_TYPES, WAY_TYPES } from '../../world/map/records';
import type { Chart as LandChart } from '../../world/map/rules/chart';
import { Receipt } from './records/gifts';

const figure = field.whole(-1e15, 1e15);

const coordinate = field.amount(-1e6, 1e6);
const xy = { x: coordinate, y: coordinate };
const spot = v.object(xy);
const spots = field.list(spot, 5000);
const { name, icon, flag, ref } = field;

const dungeonChart = v.object({
  chambers: field.list(
    v.object({
      ...xy,
      card: field.whole(0, 999),
      numeral: name,
      name: field.line,
      marks: field.list(v.literal('party'), 1),
    }),
    100,
  ),
  corridors: field.list(
    v.object({
      from: spot,
      to: spot,
      name: field.line,
      icon,
      width: v.picklist(['none', 'narrow', 'double', 'wagon']),
      opened: flag,
      stub: v.optional(flag),
      shut: v.optional(v.picklist(['from', 'to'])),
    }),
    2000,
  ),
}) as unknown as v.GenericSchema<DungeonChart>;

const landChart = v.object({
  title: name,
  places: field.list(
    v.object({
      ...xy,
      id: ref,
      type: v.picklist(PLACE_TYPES),
      name,
      icon,
      outline: v.optional(spots),
      terrain: v.optional(name),
    }),
    5000,
  ),
  ways: field.list(v.object({ id: ref, type: v.picklist(WAY_TYPES), name, points: spots }), 5000),
  party: v.optional(spot),
  hexes: flag,
}) as unknown as v.GenericSchema<LandChart>;

export const tidings = {
  /** The party's name, and its food in words: "3 days" and "19 rations, 6 mouths". */
  food: v.optional(v.object({ party: name, days: name, larder: name })),
  maps: v.optional(
    v.object({
      dungeons: field.list(v.object({ name, chart: dungeonChart }), 500),
      lands: field.list(landChart, 5001),
    }),
  ),
};

/** On a player's device: what the GM last told of the party's food and the maps. */
export const PlayerView = defineSingleton('tidings', tidings, {});
export type PlayerView = RecordOf<typeof PlayerView>;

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
  { noun: ['link to a device', 'links to devices'], limit: 1000 },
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
  { noun: ['shared record', 'shared records'], limit: 200_000 },
);
export type Ledger = RecordOf<typeof Ledger>;

export const kinds: Kind[] = [PlayerView, Link, Ledger, Receipt];
