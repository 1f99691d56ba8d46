import { mergeAll } from '../engine';
import type { CampaignData } from './commit';
import type { Entry, SavedEntry } from './entry';
import type { Report } from './job';
import { readCampaigns, readWhole } from './reads';
import type { Store } from './store';
import { withEntry } from './undo';

/** A campaign as it will be once the unsaved entries are in. One that clashes is left out, as a commit would. */
export function withUnsaved(saved: CampaignData, unsaved: readonly Entry[]): CampaignData {
  const records = new Map(saved.records.map((record) => [record.id, record]));
  const known = new Set(saved.entries.map(({ id }) => id));
  let entries = saved.entries;
  for (const entry of unsaved) {
    if (entry.campaign !== saved.id || known.has(entry.id)) continue;
    const merged = mergeAll(entry.changes, (id) => records.get(id));
    if ('clash' in merged) continue;
    for (const [id, record] of merged.written) {
      if (record) records.set(id, record);
      else records.delete(id);
    }
    entries = withEntry(entries, entry);
  }
  return { id: saved.id, records: [...records.values()], entries };
}

/** A sequence number is a place in this device's journal alone. */
function unnumbered(entry: Entry): Entry {
  const { seq: _, ...rest } = entry as SavedEntry;
  return rest;
}

/** One campaign with its whole journal, unsaved steps included. */
export async function gatherCampaign(store: Store, id: string, report?: Report): Promise<CampaignData> {
  // Taken before the read, so that an entry saved meanwhile is in one or the other.
  const unsaved = store.outbox.entries.peek();
  const { records, entries } = await readWhole(id, report);
  return withUnsaved({ id, records, entries: entries.map(unnumbered) }, unsaved);
}

/** The open campaign from the page's memory: every record, and the end of the journal. */
function remembered(store: Store): CampaignData {
  return {
    id: store.campaign.peek(),
    records: store.records.ids().flatMap((id) => store.records.stored(id) ?? []),
    entries: store.tail.peek().map(unnumbered),
  };
}

/** Every campaign, the open one first. Where storage has failed it is what can be rescued, and not `whole`. */
export async function gatherAll(
  store: Store,
  report?: Report,
): Promise<{ campaigns: CampaignData[]; whole: boolean }> {
  const open = store.campaign.peek();
  const unsaved = store.outbox.entries.peek();
  const listed = await readCampaigns().catch(() => undefined);
  let whole = Boolean(listed);
  const campaigns: CampaignData[] = [];
  const ids = [...new Set([open, ...[...(listed ?? []), ...unsaved].map(({ campaign }) => campaign)])];
  for (const [place, id] of ids.entries()) {
    const reading = gatherCampaign(store, id, (done) => report?.((place + done) / ids.length));
    const read = await reading.catch(() => undefined);
    if (read?.records.some((record) => record.id === 'campaign')) campaigns.push(read);
    else {
      whole = false;
      if (id === open) campaigns.push(remembered(store));
    }
  }
  return { campaigns, whole };
}
