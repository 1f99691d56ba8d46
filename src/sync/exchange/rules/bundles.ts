import * as v from 'valibot';
import { Encounter, EncounterGroup } from '../../../characters';
import {
  AREA_LIMIT,
  Area,
  Depths,
  Dungeon,
  LevelLink,
  Meatgrinder,
  OwnEntry,
  OwnPairing,
  OwnRealm,
  Passage,
  ROOM_LIMIT,
  Room,
  RoomFind,
  THEME_LIMIT,
  Theme,
} from '../../../dungeons';
import type { Draft } from '../../../engine';
import { counted, type GameRecord, type Kind, type Records, validationError } from '../../../engine';
import { refuseDamaged } from './parcel';

/** A record without its campaign. Its id, and each id that it names, is a place in its bundle. */
export type BundledRecord = Record<string, unknown> & { kind: string };
/** A dungeon or a realm, and then all that belongs to it. */
export type Bundle = BundledRecord[];

/** A kind, how many a bundle may hold, and the kinds that its fields name. The first of those is its owner. */
type Part = [kind: Kind, limit: number, refs: Record<string, Kind>];
export type BundleShape = [root: Part, ...parts: Part[]];

const encountersIn = (owner: Kind): Part[] => [
  [Encounter, 1000, { owner }],
  [EncounterGroup, 3000, { owner: Encounter }],
];

export const REALM: BundleShape = [
  [OwnRealm, 1, {}],
  [OwnEntry, 42, { realm: OwnRealm }],
  [OwnPairing, 10, { realm: OwnRealm }],
];
export const TAROT: BundleShape = [
  [Dungeon, 1, { party: Room }],
  [Room, ROOM_LIMIT, { dungeon: Dungeon }],
  [Passage, 2000, { dungeon: Dungeon, from: Room, to: Room }],
  [LevelLink, 1000, { from: Room }],
  [RoomFind, 5000, { dungeon: Dungeon, room: Room }],
  [Meatgrinder, 1, { dungeon: Dungeon }],
  ...encountersIn(Room),
];
export const DEPTHS: BundleShape = [
  [Depths, 1, { at: Area }],
  [Theme, THEME_LIMIT, { dungeon: Depths }],
  [Area, AREA_LIMIT, { dungeon: Depths, from: Area, theme: Theme }],
  ...encountersIn(Area),
];

const partOf = (shape: BundleShape, { kind }: BundledRecord): Part =>
  shape.find(([{ name }]) => name === kind) ??
  refuseDamaged('It holds something that does not belong in it.');

/** The ways that stay with a dungeon are those that end in no other. */
export const leadsOut = (to: unknown): boolean => to === 'ossuary' || to === 'city';

function renamed(
  piece: BundledRecord,
  [, , refs]: Part,
  rename: (id: string) => string | undefined,
): BundledRecord {
  const named = Object.keys(refs).map((key) => [key, rename(piece[key] as string)]);
  return { ...piece, ...Object.fromEntries(named) };
}

export function bundleOf(records: Records, shape: BundleShape, root: GameRecord): Bundle {
  const places = new Map([[root.id, '0']]);
  const taken = [root];
  for (const [kind, , refs] of shape.slice(1)) {
    const [owner = ''] = Object.keys(refs);
    for (const record of records.all(kind) as (GameRecord & BundledRecord)[]) {
      if (!places.has(record[owner] as string) || (kind === LevelLink && !leadsOut(record.to))) continue;
      places.set(record.id, String(taken.push(record) - 1));
    }
  }
  const pieces = taken.map(({ id, campaign, ...fields }) => ({
    ...renamed(fields, partOf(shape, fields), (ref) => places.get(ref)),
    // The marching order names characters, and the last draw is of an evening that stays behind.
    ...(fields.kind === Depths.name && { marching: [] }),
    last: undefined,
    // Another GM's players have seen none of its picture.
    ...(fields.kind === Dungeon.name && { pictureShown: undefined }),
    // The GM's own monsters stay behind, so an encounter goes with the stat block that it holds.
    ...(fields.kind === EncounterGroup.name && { source: undefined }),
  }));
  return JSON.parse(JSON.stringify(pieces));
}

/** The bundle with only its kinds' own fields, or a refusal. */
export function checkBundle(shape: BundleShape, bundle: Bundle): Bundle {
  if (bundle[0]?.kind !== shape[0][0].name) refuseDamaged('Its first part is missing.');
  for (const [kind, limit] of shape) {
    if (bundle.filter((piece) => piece.kind === kind.name).length > limit)
      refuseDamaged(`It can hold at most ${counted(limit, ...kind.noun)}.`);
  }
  if (shape === TAROT && !bundle[0].own && !bundle.some(({ kind }) => kind === Room.name))
    refuseDamaged('It has no rooms.');
  return bundle.map((piece, at) => {
    const [kind, , refs] = partOf(shape, piece);
    const record = { ...piece, id: '', campaign: '', last: undefined };
    const fault = validationError(kind, record);
    if (fault) refuseDamaged(fault);
    // A part names only what comes before it, so nothing leads round to itself.
    const dangling = Object.entries(refs).some(([key, { name }]) => {
      const place = Number(piece[key]);
      if (piece[key] === undefined) return false;
      return String(place) !== piece[key] || bundle[place]?.kind !== name || (at > 0 && place >= at);
    });
    if (
      dangling ||
      (kind === LevelLink && !leadsOut(piece.to)) ||
      (kind === Passage && piece.from === piece.to)
    )
      refuseDamaged(`One of its ${kind.noun[1]} leads nowhere.`);
    const { id, campaign, ...fields } = v.parse(kind.schema, record);
    return fields;
  });
}

/** Adds a checked bundle under fresh ids, and gives its first. */
export function addBundle(draft: Draft, shape: BundleShape, bundle: Bundle): string {
  const ids = bundle.map((piece) => draft.add(partOf(shape, piece)[0], piece).id);
  bundle.forEach((piece, at) => {
    const part = partOf(shape, piece);
    draft.update(
      part[0],
      ids[at] as string,
      renamed(piece, part, (place) => ids[Number(place)]),
    );
  });
  return ids[0] as string;
}
