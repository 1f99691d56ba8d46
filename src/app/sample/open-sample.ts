import { act, records } from '../../store';
import { tablesIn } from '../../tools';
import { go } from '../../ui';
import { runJob, startCampaign } from '../settings/campaign-jobs';
import { storeSketch } from './picture';
import { fillSampleCampaign } from './rules';

/** Always in a new campaign, so that no real one is touched. */
export function openSample(): Promise<void> {
  return runJob(async () => {
    await startCampaign('Sample campaign');
    const picture = await storeSketch();
    act(fillSampleCampaign, { tables: tablesIn(records), picture });
    go('/');
  });
}
