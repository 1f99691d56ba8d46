import { type Signal, signal } from '@preact/signals';
import { Campaign, type CampaignData, counted, messageOf, Refusal, refuse } from '../../engine';
import {
  BACKUP_MEGABYTES,
  createCampaign,
  endProgress,
  gatherAll,
  localSignal,
  notice,
  openCampaign,
  post,
  progress,
  type Report,
  readCampaigns,
  readEntries,
  records,
  replacingPictures,
  restorePictures,
  showError,
  showNotice,
  store,
  writeBackup,
  writeLocal,
} from '../../store';
import { datedFileName, saveOrShareFile } from '../../ui';
import { fitRoleToCampaign, setStorageWiped } from '../campaigns';

const CAMPAIGN_LIMIT = 100;

/** When this device last made a complete backup; 0 for never. */
export const lastBackup: Signal<number> = localSignal('last-backup', 0);

/** Set while campaigns are being backed up or replaced. It outlives the screen, which restarts with each campaign. */
export const busy = signal(false);

/** Runs one job at a time, and shows why it failed. */
export async function runJob(job: () => Promise<unknown>): Promise<void> {
  if (busy.peek()) return;
  busy.value = true;
  notice.value = undefined;
  try {
    await job();
  } catch (error) {
    showError(error instanceof Refusal ? error.message : `That went wrong: ${messageOf(error)}`);
  } finally {
    busy.value = false;
    endProgress();
  }
}

export async function backUp(how?: { share: boolean }): Promise<void> {
  const at = Date.now();
  const { campaigns, whole } = await gatherAll(store, progress('Backing up…', 0, 0.3));
  const { pieces, restorable, unreadPictures } = await writeBackup(
    { at, campaigns },
    progress('Backing up…', 0.3, 1),
  );
  const others = campaigns.length > 1 ? ` and ${campaigns.length - 1} more` : '';
  const title = `backup ${records.one(Campaign).name}${others}`;
  const file = new File(pieces, datedFileName(title, 'rushlight.txt'), { type: 'text/plain' });
  if (!(await saveOrShareFile(file, how))) return showNotice('Cancelled, so no backup was made.');
  const count = counted(campaigns.length, 'campaign');
  if (!whole)
    refuse(
      `The browser’s storage could not all be read. The file holds ${count}, perhaps without older journal lines. Keep your earlier backups too.`,
    );
  if (unreadPictures > 0)
    refuse(
      `The file lacks ${counted(unreadPictures, 'picture')} that the browser’s storage could not read. Keep your earlier backups too.`,
    );
  if (!restorable)
    refuse(
      `This backup is past the ${BACKUP_MEGABYTES} MB that can be restored. Keep your earlier backups too.`,
    );
  lastBackup.value = at;
  showNotice(`Backed up ${count} to ${file.name}`);
}

export async function startCampaign(name: string): Promise<void> {
  if ((await readCampaigns()).length >= CAMPAIGN_LIMIT)
    refuse(`You can keep at most ${CAMPAIGN_LIMIT} campaigns. Erase one first.`);
  await createCampaign(name);
}

async function replace(campaigns: CampaignData[], report?: Report): Promise<void> {
  // It goes ahead even when saving fails, as erasing is the way out of a full disk.
  await store.outbox.flushed();
  await replacingPictures(campaigns, async () => {
    const reply = await post({ type: 'replace', campaigns }, report);
    if (reply.status === 'failed') refuse(`${reply.reason} Nothing was changed.`);
    for (const { id } of campaigns) store.outbox.replace(id, []);
  });
}

export async function eraseCampaign(id: string): Promise<void> {
  // Another is opened first, so that no tab finds the database empty and takes it for wiped.
  if (id === store.campaign.peek()) {
    const other = (await readCampaigns()).find(({ campaign }) => campaign !== id);
    await (other ? openCampaign(other.campaign) : createCampaign());
  }
  await replace([{ id, records: [], entries: [] }], progress('Erasing…'));
}

/** All of the campaigns or none. One of them is then open. */
async function restoreWhole(campaigns: CampaignData[]): Promise<string> {
  const ids = campaigns.map(({ id }) => id);
  const open = store.campaign.peek();
  const erasePlaceholder = !ids.includes(open) && (await isPlaceholder(open));
  await replace(campaigns, progress('Restoring…'));
  setStorageWiped(false);
  writeLocal('had-data', true);
  await openCampaign(ids.includes(open) ? open : (ids[0] ?? open));
  fitRoleToCampaign();
  // Left in place if it cannot be erased: the restore itself is done.
  if (erasePlaceholder) await eraseCampaign(open).catch(() => {});
  return `Restored ${counted(ids.length, 'campaign')}.`;
}

async function merge(copy: CampaignData): Promise<string> {
  progress('Merging…')(0);
  const { mergeCampaign } = await import('./merging');
  await openCampaign(copy.id);
  await restorePictures(copy);
  const { lines = [], clashes = [] } = (await mergeCampaign(copy)) ?? {};
  const waiting =
    clashes.length > 0 ? ` ${counted(clashes.length, 'clash', 'clashes')} to settle in Share.` : '';
  return `Merged ${counted(lines.length, 'change')} into ${records.one(Campaign).name}.${waiting}`;
}

/** Merges come first, so that nothing is replaced if one is refused. */
export async function restore(whole: CampaignData[], toMerge: CampaignData[]): Promise<void> {
  const open = store.campaign.peek();
  const news: string[] = [];
  for (const copy of toMerge) news.push(await merge(copy));
  if (whole.length > 0) news.push(await restoreWhole(whole));
  if (open !== store.campaign.peek() && toMerge.some(({ id }) => id === open)) await openCampaign(open);
  showNotice(news.join(' '));
}

/** Whether this is the only campaign, and nothing has happened in it, as on a first launch. */
async function isPlaceholder(id: string): Promise<boolean> {
  if (!(await store.outbox.flushed())) return false;
  const [all, entries] = await Promise.all([readCampaigns(), readEntries(id, { limit: 2 })]);
  return all.length === 1 && entries.length === 1 && Boolean(entries[0]?.fixed);
}
