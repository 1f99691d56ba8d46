import type { Entry } from './entry';
import type { GameRecord } from './records';

/** A whole campaign, as a backup holds it. */
export interface CampaignData {
  id: string;
  records: GameRecord[];
  entries: Entry[];
  /** One has no bytes while they are in storage, or if a backup's were damaged. */
  pictures?: { hash: string; bytes?: Uint8Array<ArrayBuffer> }[];
}
