import { shelfIn } from '../../catalogue/tables';
import { laySample } from '../../features/sample/rules';
import { act, records } from '../../store/client';
import { go } from '../../ui/navigation';
import { run, startCampaign } from './keeping';

/** Always in a new campaign, so that no real one is touched. */
export function openSample(): Promise<void> {
  return run(async () => {
    await startCampaign('Sample campaign');
    act(laySample, shelfIn(records));
    go('/');
  });
}
