import type { CampaignData } from '../../engine';
import { Format1Journal } from './format-1-journal';
import { linkDevices } from './link-devices';
import { splitNotes } from './split-notes';

/** Brings a campaign up by one format. It is pure, imports no rules, and never changes once released. */
export type Migration = (campaign: CampaignData) => CampaignData;

/** For each format from 2 on, the steps that lead to it. The database and backups both pass through them. */
export const MIGRATIONS: readonly (readonly Migration[])[] = [[splitNotes, linkDevices]];

/** A campaign with its whole journal, oldest first, as some format stored it. */
export interface OldCampaign extends Omit<CampaignData, 'entries'> {
  entries: readonly unknown[];
}

/** For a campaign whose entries already hold patches. */
export function runMigrations(campaign: CampaignData, from: number): CampaignData {
  return MIGRATIONS.slice(from - 1)
    .flat()
    .reduce((result, migrate) => migrate(result), campaign);
}

/** The campaign in today's format. The same campaign gives the same result on every device. */
export function migrateCampaign(campaign: OldCampaign, from: number): CampaignData {
  if (from > 1) return runMigrations(campaign as CampaignData, from);
  const journal = new Format1Journal(campaign.id);
  for (const line of campaign.entries) journal.add(line);
  return runMigrations(journal.finish(campaign.records), from);
}
