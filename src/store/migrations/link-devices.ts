import type { CampaignData, Entry, GameRecord, Values } from '../../engine';
import { format1BoonsId, format1LinkId, format1PortraitId, MIGRATION_TICK, patchBetween } from '../../engine';

// Lets a table that exchanged format 1 parcels carry on. `sync/exchange/rules/format-1` does the rest.

type Loose = GameRecord & Values;

/** The place of `occupation` in a character's row. Its mark has no stamp of the GM's if a player rolled them. */
const OCCUPATION = 2;

function ofKind({ records }: CampaignData, kind: string): Loose[] {
  return records.filter((record) => record.kind === kind) as Loose[];
}

/** In format 1 each device had its own id for a portrait and for a player's boons. */
function withSharedIds(campaign: CampaignData, owner: string): CampaignData {
  const wanted = new Map<string, string>();
  for (const { id, character } of ofKind(campaign, 'portrait'))
    wanted.set(format1PortraitId(`${character}`), id);
  for (const { id, player } of ofKind(campaign, 'boons'))
    wanted.set(format1BoonsId(format1LinkId(owner || `${player}`)), id);
  const ids = new Map([...wanted].map(([id, old]) => [old, id]));
  const renamed = <T extends { id: string }>(item: T): T =>
    ids.has(item.id) ? { ...item, id: ids.get(item.id) } : item;
  return {
    ...campaign,
    records: campaign.records.map(renamed),
    entries: campaign.entries.map((entry) => ({ ...entry, changes: entry.changes.map(renamed) })),
  };
}

function playerLinkFor(campaign: CampaignData, { id, player, home }: Loose): Loose {
  const rows = ofKind(campaign, 'share-ledger').filter(
    ({ link, sort, values }) => link === id && sort === 0 && Object(values)[0],
  );
  return {
    id: format1LinkId(`${player}`),
    kind: 'player-link',
    campaign: campaign.id,
    player,
    table: home,
    characters: rows.map(({ key }) => key),
    rolled: rows.filter(({ marks }) => Object(marks)[OCCUPATION]?.[0] === 0).map(({ key }) => key),
  };
}

/** Writes records with a last entry. No device made it, so it is its own device. */
function withEntry(campaign: CampaignData, written: Loose[], leastTick = 0): CampaignData {
  const records = new Map(campaign.records.map((record) => [record.id, record]));
  const changes = written.flatMap((record) => patchBetween(records.get(record.id) ?? null, record) ?? []);
  for (const record of written) records.set(record.id, record);
  const last = campaign.entries.at(-1);
  const id = `${(last?.id ?? campaign.id).slice(0, 50)}-linked`;
  const entry: Entry = {
    id,
    device: id,
    tick: Math.max(leastTick, (last?.tick ?? 0) + 1),
    at: last?.at ?? 0,
    text: 'Kept the links to other devices through an update',
    changes,
    fixed: true,
  };
  return { ...campaign, records: [...records.values()], entries: [...campaign.entries, entry] };
}

/** Undoing a hand-over would now count as the player's own removal of all that it brought. */
function withExchangesFixed(campaign: CampaignData): CampaignData {
  const isExchange = ({ changes }: Entry): boolean =>
    changes.some(({ kind, after }) => kind === 'share-link' && after?.heard);
  const entries = campaign.entries.map(
    (entry): Entry => (isExchange(entry) ? { ...entry, fixed: true } : entry),
  );
  return { ...campaign, entries };
}

export function linkDevices(campaign: CampaignData): CampaignData {
  const links = ofKind(campaign, 'share-link');
  if (links.length === 0) return campaign;
  const [seat] = ofKind(campaign, 'seat');
  if (!seat?.player) {
    const players = links.map((link) => playerLinkFor(campaign, link));
    return withEntry(withSharedIds(campaign, ''), players);
  }
  const player = `${seat.player}`;
  const moved = withExchangesFixed(withSharedIds(campaign, player));
  return withEntry(moved, [{ ...seat, link: format1LinkId(player) }], MIGRATION_TICK);
}
