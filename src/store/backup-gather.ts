import type { CampaignData, Step } from '../engine';
import type { Report } from './job';
import { picturesHeldBy } from './pictures/storage';
import { readCampaigns, readWhole } from './reads';
import type { Store } from './store';

/** A campaign as it will be once the unsaved steps are in. Those that another tab has overtaken are left out. */
export function withUnsaved(saved: CampaignData, unsaved: readonly Step[]): CampaignData {
  const records = new Map(saved.records.map((record) => [record.id, record]));
  const entries = [...saved.entries];
  for (const { entry, written, follows } of unsaved) {
    if (follows !== (entries.at(-1)?.id ?? '')) continue;
    for (const [id, record] of written) {
      if (record) records.set(id, record);
      else records.delete(id);
    }
    entries.push(entry);
  }
  return { id: saved.id, records: [...records.values()], entries };
}

/** One campaign with its whole journal, unsaved steps included. */
export async function gatherCampaign(store: Store, id: string, report?: Report): Promise<CampaignData> {
  // Taken before the read, so that a step saved meanwhile is in one or the other.
  const unsaved = store.outbox.of(id);
  const { records, entries } = await readWhole(id, report);
  const pictures = (await picturesHeldBy(id)).map(({ hash }) => ({ hash }));
  return { ...withUnsaved({ id, records, entries }, unsaved), ...(pictures.length > 0 && { pictures }) };
}

/** The open campaign from the page's memory: the records that it has loaded, and the end of the journal. */
function fromMemory(store: Store): CampaignData {
  return {
    id: store.campaign.peek(),
    records: store.records.inMemory(),
    entries: store.tail.peek().map(({ undone, ...entry }) => entry),
  };
}

/** Every campaign, the open one first. Where storage has failed it is what can be rescued, and not `whole`. */
export async function gatherAll(
  store: Store,
  report?: Report,
): Promise<{ campaigns: CampaignData[]; whole: boolean }> {
  const open = store.campaign.peek();
  const unsaved = store.outbox.steps.peek().map(({ head }) => head);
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
      if (id === open) campaigns.push(fromMemory(store));
    }
  }
  return { campaigns, whole };
}
