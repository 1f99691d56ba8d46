import * as v from 'valibot';
import {
  Depths,
  Dungeon,
  findRealm,
  LevelLink,
  leaveOtherDungeons,
  OwnRealm,
  occupiedDungeons,
  Room,
} from '../../../dungeons';
import type { Action, Draft, EncodedPicture, Outcome, Records } from '../../../engine';
import { counted, field, refuse, same, seededChance } from '../../../engine';
import { addTables, type EditableTable, OwnTable } from '../../../tools';
import { Receipt } from '../records/receipts';
import type { Bundle, BundleShape } from './bundles';
import { addBundle, bundleOf, checkBundle, DEPTHS, leadsOut, REALM, TAROT } from './bundles';
import { picturesSchema, refuseDamaged } from './parcel';
import { existingTableId, linkedTables, tablesSchema } from './shared-tables';

const VERSION = 1;

/** A dungeon, a realm, a dungeon with its realm, or a table, from one GM's device to another. */
export interface SharedContent {
  gift: number;
  realm?: Bundle;
  dungeon?: Bundle;
  /** A table, then those that it links to. */
  tables?: EditableTable[];
  pictures?: readonly EncodedPicture[];
  /** How many ways to other dungeons were left behind. */
  dropped: number;
}

const pieces = v.optional(field.list(v.looseObject({ kind: v.string() }), 10_000));
const contentSchema = v.object({
  gift: v.literal(VERSION),
  realm: pieces,
  dungeon: pieces,
  tables: v.optional(tablesSchema),
  pictures: picturesSchema,
  dropped: field.whole(0, 20_000),
});

const shapeOf = (dungeon: Bundle): BundleShape => (dungeon[0]?.kind === Depths.name ? DEPTHS : TAROT);
const nameOf = (bundle: Bundle | undefined): string => String(bundle?.[0]?.name);
export const contentName = (content: SharedContent): string =>
  content.tables?.[0]?.title ?? nameOf(content.dungeon ?? content.realm);

export function isSharedContent(parcel: unknown): boolean {
  return typeof parcel === 'object' && parcel !== null && 'gift' in parcel;
}

/** The parcel for a dungeon of either kind, or for a realm or table of the GM's own. */
export function sharedContentOf(records: Records, id: string): SharedContent {
  const content: SharedContent = { gift: VERSION, dropped: 0 };
  if (records.find(OwnTable, id)) return { ...content, tables: linkedTables(records, id) };
  const depths = records.find(Depths, id);
  if (depths) return { ...content, dungeon: bundleOf(records, DEPTHS, depths) };
  const dungeon = records.find(Dungeon, id);
  const realm = dungeon ? records.find(OwnRealm, dungeon.realm) : records.get(OwnRealm, id);
  if (realm) content.realm = bundleOf(records, REALM, realm);
  if (dungeon) {
    const inside = (end: string): boolean => records.find(Room, end)?.dungeon === id;
    content.dropped = records
      .all(LevelLink)
      .filter(({ from, to }) => !leadsOut(to) && (inside(from) || inside(to))).length;
    content.dungeon = bundleOf(records, TAROT, realm ? ({ ...dungeon, realm: '' } as Dungeon) : dungeon);
  }
  return content;
}

/** Validates a parcel, or refuses it by name. */
export function readSharedContent(records: Records, parcel: unknown): SharedContent {
  const { gift } = Object(parcel);
  if (typeof gift === 'number' && gift > VERSION)
    refuse('A newer Rushlight made this parcel. Update this one, then try again.');
  const read = v.safeParse(contentSchema, parcel);
  if (read.success && read.output.tables?.length)
    return { gift: VERSION, dropped: 0, tables: read.output.tables as EditableTable[] };
  if (!read.success || !(read.output.realm ?? read.output.dungeon))
    refuseDamaged('It holds no dungeon or realm.');
  const given = read.output as SharedContent;
  const realm = given.realm && checkBundle(REALM, given.realm);
  const dungeon = given.dungeon && checkBundle(shapeOf(given.dungeon), given.dungeon);
  if (!realm && dungeon?.[0]?.kind === Dungeon.name && !findRealm(records, String(dungeon[0].realm)))
    refuseDamaged('Its realm is missing.');
  return { ...given, realm, dungeon, tables: undefined };
}

const digestOf = (value: unknown): string => String(seededChance(JSON.stringify(value)).fraction());

/** The id of the same thing here: accepted before, however it has been played since, or never sent away. */
function existingId(
  records: Records,
  { realm, dungeon, tables }: Omit<SharedContent, 'gift' | 'dropped'>,
): string | undefined {
  if (tables) return existingTableId(records, tables);
  const [[kind]] = dungeon ? shapeOf(dungeon) : REALM;
  const receipts = records.where(Receipt, 'digest', digestOf([realm, dungeon]));
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  return records.all(kind).find((record) => {
    if (receipts.some(({ became }) => became === record.id)) return true;
    if ((record as Depths).name !== nameOf(dungeon ?? realm)) return false;
    const ours = sharedContentOf(records, record.id);
    return same(plain([ours.realm, ours.dungeon]), plain([realm, dungeon]));
  })?.id;
}

function routeOf({ dungeon, tables }: SharedContent, id: string): string {
  if (tables) return `/fates/${id}`;
  return `/${dungeon ? (shapeOf(dungeon) === TAROT ? 'tarot' : 'depths') : 'realms'}/${id}`;
}

/** What it holds, in the game's words. */
export function describeContent({ realm, dungeon, dropped, tables }: SharedContent): string[] {
  if (tables)
    return tables.map(
      ({ title, rows }, at) => `${at ? `With it, ${title}` : 'A table'}: ${counted(rows.length, 'row')}.`,
    );
  const bundle = dungeon ?? realm ?? [];
  const counts = (dungeon ? shapeOf(dungeon) : REALM).slice(1).flatMap(([kind]) => {
    const count = bundle.filter((piece) => piece.kind === kind.name).length;
    return count ? counted(count, ...kind.noun) : [];
  });
  return [
    `${dungeon ? 'A dungeon' : 'A realm'}${counts.length ? `: ${counts.join(', ')}` : ''}.`,
    dungeon && realm && `Its realm, ${nameOf(realm)}, comes with it.`,
    dropped > 0 && `Left behind: ${counted(dropped, 'way')} to other dungeons.`,
  ].filter((line) => typeof line === 'string');
}

/** `here` is its route if this campaign has it already. */
export function previewSharedContent(
  records: Records,
  parcel: unknown,
): { name: string; lines: string[]; here?: string } {
  const content = readSharedContent(records, parcel);
  const name = contentName(content);
  const held = existingId(records, content);
  const lines = describeContent(content);
  const [[kind]] = content.dungeon ? shapeOf(content.dungeon) : REALM;
  if (held) lines.push('It is already here, so nothing is added.');
  else if (
    content.tables
      ? records.where(OwnTable, 'title', name).length > 0
      : records.all(kind).some((record) => (record as Depths).name === name)
  )
    lines.push('A different one of this name is here. Both are kept.');
  return { name, lines, here: held && routeOf(content, held) };
}

function addReceipt(draft: Draft, digested: unknown, became: string): string {
  draft.add(Receipt, { digest: digestOf(digested), became });
  return became;
}

export const acceptSharedContent: Action<unknown, Outcome & { to: string }> = (draft, parcel, chance) => {
  const content = readSharedContent(draft, parcel);
  const { realm, dungeon } = content;
  if (existingId(draft, content)) refuse(`${contentName(content)} is already here.`);
  if (content.tables)
    return {
      text: `Received ${contentName(content)}`,
      to: routeOf(content, addTables(draft, content.tables, chance).ids[0] ?? ''),
    };
  const realmId =
    realm &&
    (existingId(draft, { realm }) ?? addReceipt(draft, [realm, undefined], addBundle(draft, REALM, realm)));
  const inside = occupiedDungeons(draft).at(-1);
  const id = dungeon && addReceipt(draft, [realm, dungeon], addBundle(draft, shapeOf(dungeon), dungeon));
  // The sender's party may be in the dungeon. Ours stays where it is.
  if (inside) leaveOtherDungeons(draft, inside.id);
  if (realmId && id && draft.find(Dungeon, id)) draft.update(Dungeon, id, { realm: realmId });
  return { text: `Received ${contentName(content)}`, to: routeOf(content, id ?? realmId ?? '') };
};
