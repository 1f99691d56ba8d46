import { act, records } from '../../store/client';
import { tablesIn } from '../../tools/tables/registry';
import { go } from '../../ui/navigation';
import { laySample } from '../sample/rules';
import { run, startCampaign } from './keeping';

/** Always in a new campaign, so that no real one is touched. */
export function openSample(): Promise<void> {
  return run(async () => {
    await startCampaign('Sample campaign');
    act(laySample, tablesIn(records));
    go('/');
  });
}
