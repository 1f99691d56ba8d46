import puppeteer from 'puppeteer-core';
import { findProgram, type Launch } from './driver';

const PATIENCE = 120_000;

/** Puppeteer already turns off updates, health reports and safe browsing. */
const NO_NETWORK = {
  'app.normandy.enabled': false,
  'browser.newtab.preload': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'toolkit.telemetry.server': '',
  'toolkit.telemetry.unified': false,
  // For whatever a later Firefox adds: no name resolves, and the app's address is a number.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

export const firefox: Launch = async (profile, size, prelude) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
    userDataDir: profile,
    defaultViewport: size,
    timeout: PATIENCE,
    extraPrefsFirefox: { ...NO_NETWORK, 'ui.prefersReducedMotion': 1 },
    // Without this setting, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(prelude);
    return {
      goto: async (url) => void (await page.goto(url, { timeout: PATIENCE })),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      picture: () => page.screenshot(),
      quit: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
};
