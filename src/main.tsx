import './ui/styles/index.css';
import { render } from 'preact';
import { followOtherTabs, openAnyCampaign } from './app/campaigns';
import { features } from './app/features';
import { HomeScreen } from './app/home/home-screen';
import { catchInstallOffer } from './app/install';
import { followKeepAwake } from './app/keep-awake';
import { startWorker } from './app/offline';
import { startRouter } from './app/router';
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

opening.then(
  () => render(<Shell showing={showing} />, document.body),
  (error: unknown) => render(<Unopened error={error} />, document.body),
);
