import './ui/styles/index.css';
import { render } from 'preact';
import { followOtherTabs, openAnyCampaign } from './app/campaigns';
import { features } from './app/features';
import { HomeScreen } from './app/home/home-screen';
import { still } from './app/home/still';
import { catchInstallOffer } from './app/install';
import { followKeepAwake } from './app/keep-awake';
import { startWorker } from './app/offline';
import { startRouter } from './app/router';
import { loadPanels } from './app/shell/panels';
import { Shell } from './app/shell/shell';
import { Unopened } from './app/shell/unopened';
import { followTheme } from './app/theme';
import { recall } from './ui/remembered';

followTheme();
catchInstallOffer();
followOtherTabs();
const opening = openAnyCampaign(recall('campaign', ''));
const showing = startRouter([
  { path: '/', tab: 'table', screen: async () => ({ default: HomeScreen }) },
  ...features.flatMap(({ routes }) => routes),
]);
followKeepAwake();
void startWorker();

const shell = <Shell showing={showing} />;
if (still.peek()) render(shell, document.body);
opening.then(
  async () => {
    if (still.peek()) await loadPanels('home');
    else render(shell, document.body);
    still.value = undefined;
  },
  (error: unknown) => render(<Unopened error={error} />, document.body),
);
