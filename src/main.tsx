import './ui/styles/index.css';
import { render } from 'preact';
import { followOtherTabs, openAnyCampaign } from './app/campaigns';
import { still } from './app/home/still';
import { catchInstallOffer } from './app/install';
import { followKeepAwake } from './app/keep-awake';
import { startWorker } from './app/offline';
import { loadPanels } from './app/shell/panels';
import { Shell } from './app/shell/shell';
import { Unopened } from './app/shell/unopened';
import { followAddress } from './app/showing';
import { followTheme } from './app/theme';
import { readLocal } from './store/device-storage';
import { afterPaint } from './ui/after-paint';
import { markHeldControls } from './ui/held';

async function start(): Promise<void> {
  followOtherTabs();
  const opening = openAnyCampaign(readLocal('campaign', ''));
  followAddress();
  followKeepAwake();
  markHeldControls();
  void startWorker();
  await opening;
  if (still.peek()) await loadPanels('home');
  else render(<Shell />, document.body);
  still.value = undefined;
}

followTheme();
catchInstallOffer();
if (still.peek()) render(<Shell />, document.body);
(still.peek() ? afterPaint().then(start) : start()).catch((error: unknown) =>
  render(<Unopened error={error} />, document.body),
);
