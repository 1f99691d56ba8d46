import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The CHROMIUM setting, or one on PATH. With neither, Playwright uses its own. */
const executablePath =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

// The channel asks for the whole browser, as Playwright's headless shell cannot install apps.
export const launchOptions = {
  executablePath,
  channel: executablePath ? undefined : 'chromium',
  args: ['--disable-gpu', '--disable-quic'],
};
