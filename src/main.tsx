import './ui/styles/index.css';
import { render } from 'preact';
import { followCampaignRole, followOtherTabs, openAnyCampaign } from './app/campaigns';
import { catchInstallOffer } from './app/install';
import { startWorker } from './app/offline';
import { router } from './app/routes';
import { fetchKindsSoon, loadByScope } from './app/scopes';
import { Shell } from './app/shell/shell';
import { Upgrading } from './app/shell/upgrading';
import { followTheme } from './app/theme';
import { guardUnsavedSteps } from './app/unsaved';
import { noteBuild } from './app/updates';
import { followUpgrade, readLocal } from './store';
import { loadIcons } from './ui';

async function start(): Promise<void> {
  followTheme();
  // This file's built name holds a hash of the app's scripts.
  noteBuild(import.meta.url);
  catchInstallOffer();
  loadByScope();
  followOtherTabs();
  followCampaignRole();
  guardUnsavedSteps();
  const unfollow = followUpgrade((done) => render(<Upgrading done={done} />, document.body));
  const opening = openAnyCampaign(readLocal('campaign', ''));
  router.start();
  // Safari on iOS applies `:active` only on a page that listens for touches.
  addEventListener('touchstart', () => {}, { passive: true });
  void loadIcons();
  void startWorker();
  await opening.finally(unfollow);
  render(<Shell />, document.body);
  fetchKindsSoon();
  import('./app/after-start').then(({ afterStart }) => afterStart(), console.error);
}

start().catch(async (error: unknown) => {
  const { OpenFailed } = await import('./app/shell/open-failed');
  render(<OpenFailed error={error} />, document.body);
});
