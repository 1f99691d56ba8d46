import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The CHROMIUM setting, or one on PATH. With neither, Playwright uses its own. */
const executablePath =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

// Chromium reads only the last --disable-features, so this repeats those of Playwright's that matter here.
const PLAYWRIGHT_DISABLES = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'ThirdPartyStoragePartitioning'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  ...['PreconnectToSearch', 'SuppressFullscreenFromUnfocusedView'],
];
// Each test has a new window, for which these would start processes that cost a second and are never used.
const UNUSED_PROCESSES = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  ...['InitialWebUI', 'WebUIReloadButton', 'SpareRendererForSitePerProcess'],
];

// The channel asks for the whole browser, as Playwright's headless shell cannot install apps.
export const launchOptions = {
  executablePath,
  channel: executablePath ? undefined : 'chromium',
  args: [
    '--disable-gpu',
    '--disable-quic',
    `--disable-features=${[...PLAYWRIGHT_DISABLES, ...UNUSED_PROCESSES]}`,
  ],
};
