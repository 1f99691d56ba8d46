import type { Entry } from './entry';
import type { GameRecord } from './records';

/** A whole campaign, as a backup holds it. */
export interface CampaignData {
  id: string;
  records: GameRecord[];
  entries: Entry[];
}
