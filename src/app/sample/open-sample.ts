import { act, records } from '../../store/client';
import { tablesIn } from '../../tools/tables/rules/registry';
import { go } from '../../ui/navigation';
import { runJob, startCampaign } from '../settings/campaign-jobs';
import { fillSampleCampaign } from './rules';

/** Always in a new campaign, so that no real one is touched. */
export function openSample(): Promise<void> {
  return runJob(async () => {
    await startCampaign('Sample campaign');
    act(fillSampleCampaign, tablesIn(records));
    go('/');
  });
}
