import { editSingle } from '../engine/action';
import { seededChance } from '../engine/chance';
import { Campaign } from '../features/campaign/records';
import { remember } from '../ui/remembered';
import { store } from './client';
import { randomText } from './ids';

export async function openCampaign(id: string): Promise<void> {
  await store.open(id);
  remember('campaign', id);
}

export async function foundCampaign(name = 'New campaign'): Promise<void> {
  await openCampaign(randomText(10));
  store.play(editSingle(Campaign, { name }, 'The campaign begins'), undefined, seededChance(''), {
    fixed: true,
  });
  // The mark lives outside the database, to tell a wiped one from a first launch.
  void store.outbox.flushed().then((saved) => saved && remember('had-data', true));
}
