import { Campaign, editSingleton, seededChance } from '../engine';
import { store } from './client';
import { writeLocal } from './device-storage';
import { randomText } from './ids';

export async function openCampaign(id: string): Promise<void> {
  await store.open(id);
  writeLocal('campaign', id);
}

export async function createCampaign(name = 'New campaign'): Promise<void> {
  await openCampaign(randomText(10));
  store.play(editSingleton(Campaign, { name }, 'The campaign begins'), undefined, seededChance(''), {
    fixed: true,
  });
  // The mark lives outside the database, to tell a wiped one from a first launch.
  void store.outbox.flushed().then((saved) => saved && writeLocal('had-data', true));
}
