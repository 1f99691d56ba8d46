import { Campaign, editSingleton, messageOf, play, seededChance } from '../engine';
import { store } from './client';
import { readLocal, writeLocal } from './device-storage';
import { randomText } from './ids';
import { showError } from './notice';

/** A campaign in which this device has made no entry was restored or migrated, and is checked once. */
async function repairIfNewHere(): Promise<void> {
  const { length, device, has } = store.head;
  if (length === 0 || device in has || readLocal('checked-copy', '') === device) return;
  const [{ repairCopy }] = await Promise.all([import('./repair-copy'), store.records.loadAll()]);
  const { head, records } = store;
  const chance = seededChance('');
  if (play(repairCopy, head, records, chance, { campaign: head.campaign, id: '' }).written.length > 0)
    store.play(repairCopy, head, chance);
  else writeLocal('checked-copy', head.device);
}

export async function openCampaign(id: string): Promise<void> {
  await store.open(id);
  writeLocal('campaign', id);
  await repairIfNewHere().catch((error: unknown) =>
    showError(`The campaign could not be checked: ${messageOf(error)}`),
  );
}

export const DEFAULT_CAMPAIGN_NAME = 'New campaign';

export async function createCampaign(name = DEFAULT_CAMPAIGN_NAME): Promise<void> {
  await openCampaign(randomText(10));
  store.play(editSingleton(Campaign, { name }, 'The campaign begins'), undefined, seededChance(''), {
    fixed: true,
  });
  // The mark lives outside the database, to tell a wiped one from a first launch.
  void store.outbox.flushed().then((saved) => saved && writeLocal('had-data', true));
}
