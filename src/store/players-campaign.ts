import type { Records } from '../engine';

/** Whether the campaign names a player as its owner. The kind goes by its stored name, as the store knows no feature. */
export function isPlayersCampaign(records: Records): boolean {
  const owner = records.stored('seat');
  return Boolean(owner && 'player' in owner && owner.player);
}
