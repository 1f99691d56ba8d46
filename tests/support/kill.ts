import type { App } from './app';

/** Gives a function that kills this app's browser at once, with no chance to save. Only for an app from `launch`. */
export async function killer(app: App) {
  const context = app.page.context();
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
}
